import { clamp } from '@offcuff/rules';
import type { Box, Point } from '@offcuff/table';

export type Size = Pick<Box, 'width' | 'height'>;

/** This is the visible part of the map. `scale` is the number of screen pixels to one map pixel. */
export interface Framing extends Box {
  scale: number;
}

const LARGEST_CELL = 360;
const SMALLEST_SHARE = 0.5;
/** These are cell sizes in screen pixels: one too small to pick a token from, one that suits a finger, and one to watch from afar. */
const CELL = { cramped: 24, comfortable: 40, roomy: 64 };
const INTEREST_SHARE = 0.85;

function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where one person is looking. Until they move it, it shows the whole map. */
export class Camera {
  screen = $state.raw<Size>({ width: 1, height: 1 });
  private chosen = $state.raw<{ centre: Point; scale: number }>();

  private readonly aim = $derived.by(() => {
    const { centre, scale } = this.chosen ?? this.toRest();
    return { centre, scale: this.fixedScale() ?? scale };
  });
  readonly framing: Framing = $derived.by(() => {
    const { centre, scale } = this.aim;
    const width = this.screen.width / scale;
    const height = this.screen.height / scale;
    return { x: centre.x - width / 2, y: centre.y - height / 2, width, height, scale };
  });

  constructor(
    private readonly bounds: () => Box,
    private readonly cell: () => number,
    /** While this gives a scale, nothing zooms. */
    private readonly fixedScale: () => number | undefined,
    /** The part to keep in view, in place of a whole map that would be too small to follow. */
    private readonly interest: () => Box | undefined,
  ) {}

  get centre(): Point {
    return this.aim.centre;
  }

  toMap(onScreen: Point): Point {
    const { x, y, scale } = this.framing;
    return { x: x + onScreen.x / scale, y: y + onScreen.y / scale };
  }

  toScreen(at: Point): Point {
    const { x, y, scale } = this.framing;
    return { x: (at.x - x) * scale, y: (at.y - y) * scale };
  }

  /** Drags the map along by so many screen pixels. */
  pan(by: Point): void {
    const { centre, scale } = this.aim;
    this.lookAt({ x: centre.x - by.x / scale, y: centre.y - by.y / scale });
  }

  /** The map stays still under `onScreen`, or under the middle of the screen. */
  zoom(factor: number, onScreen?: Point): void {
    const { centre, scale: before } = this.aim;
    const pivot = onScreen ? this.toMap(onScreen) : centre;
    const scale = this.allowed(before * factor);
    const kept = before / scale;
    this.lookAt(
      { x: pivot.x + (centre.x - pivot.x) * kept, y: pivot.y + (centre.y - pivot.y) * kept },
      scale,
    );
  }

  /** Shows a part of the map, or the whole map if no box is given. */
  show(box?: Box): void {
    if (box) this.lookAt(centreOf(box), this.allowed(this.toFit(box).scale));
    else this.chosen = undefined;
  }

  /** Moves in on a place, if nobody has moved the camera and the whole map is too small to play on. */
  openOn(at: Point): void {
    if (!this.chosen && this.aim.scale * this.cell() < CELL.cramped)
      this.lookAt(at, CELL.comfortable / this.cell());
  }

  lookAt({ x, y }: Point, scale = this.aim.scale): void {
    const { width, height } = this.bounds();
    this.chosen = { centre: { x: clamp(x, 0, width), y: clamp(y, 0, height) }, scale };
  }

  private toRest(): { centre: Point; scale: number } {
    const whole = this.toFit(this.bounds());
    const box = whole.scale * this.cell() < CELL.comfortable ? this.interest() : undefined;
    if (!box) return whole;
    const { centre, scale } = this.toFit(box);
    const closer = Math.min(scale * INTEREST_SHARE, CELL.roomy / this.cell());
    return closer > whole.scale ? { centre, scale: closer } : whole;
  }

  private toFit(box: Box): { centre: Point; scale: number } {
    const { width, height } = this.screen;
    return { centre: centreOf(box), scale: Math.min(width / box.width, height / box.height) };
  }

  private allowed(scale: number): number {
    const whole = this.toFit(this.bounds()).scale;
    return (
      this.fixedScale() ??
      clamp(scale, whole * SMALLEST_SHARE, Math.max(whole, 1, LARGEST_CELL / this.cell()))
    );
  }
}
