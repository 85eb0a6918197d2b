import type { Box, Point } from '@offcuff/table';
import type { Framing } from '../camera.svelte';
import { Painter, type ImageSources, type StaticLayer } from './painter';
import { overlap } from './tiles';
import type { PaintedToken } from './tokens';

/** How far past each edge of the screen is painted, in screen pixels. */
const MARGIN = 256;
/** A pan is likely to go on, so this share of the margin behind it is painted ahead of it instead. */
const AHEAD = 0.8;
/** A zoom stretches the last painting, until it pauses for this long or stretches it by this much. */
const SHARPEN = { after: 120, stretch: 2 };

function contains(outer: Box, inner: Box, slack: number): boolean {
  const shared = overlap(outer, inner);
  return shared !== undefined && shared.width + slack >= inner.width && shared.height + slack >= inner.height;
}

/** The way that a pan is going, with its longer side 1. A zoom goes nowhere. */
function headingOf(from: Framing | undefined, to: Framing): Point {
  if (from?.scale !== to.scale) return { x: 0, y: 0 };
  const [x, y] = [to.x - from.x, to.y - from.y];
  const longer = Math.max(Math.abs(x), Math.abs(y)) || 1;
  return { x: x / longer, y: y / longer };
}

/**
 * Decides when to paint. The canvas is larger than the screen, so a pan only slides it, and paints again once an edge
 * would show.
 */
export class PaintScheduler {
  private readonly painter: Painter;
  private staticLayer: StaticLayer | undefined;
  private lifted: readonly PaintedToken[] = [];
  private wanted: Framing | undefined;
  private shown: Framing | undefined;
  private painted: Framing | undefined;
  private readonly stale = { staticLayer: false, lifted: false };
  private frame: number | undefined;
  private sharpening: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    private readonly canvas: HTMLDivElement,
    sources: ImageSources,
  ) {
    this.painter = new Painter(canvas, sources, () => this.repaint());
  }

  showStatic(staticLayer: StaticLayer): void {
    this.staticLayer = staticLayer;
    this.repaint();
  }

  showLifted(tokens: readonly PaintedToken[]): void {
    this.lifted = tokens;
    this.stale.lifted = true;
    this.schedule();
  }

  setFraming(framing: Framing): void {
    this.wanted = framing;
    clearTimeout(this.sharpening);
    if (framing.scale !== this.painted?.scale)
      this.sharpening = setTimeout(() => this.repaint(), SHARPEN.after);
    this.schedule();
  }

  close(): void {
    this.closed = true;
    this.painter.destroy();
  }

  private repaint(): void {
    this.stale.staticLayer = true;
    this.schedule();
  }

  private schedule(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (this.staticLayer && this.wanted && !this.closed) this.draw(this.staticLayer, this.wanted);
    });
  }

  private draw(staticLayer: StaticLayer, wanted: Framing): void {
    let { painted } = this;
    if (!painted || this.stale.staticLayer || !this.serves(painted, wanted, staticLayer)) {
      const margin = MARGIN / wanted.scale;
      const { x, y, width, height, scale } = wanted;
      const heading = headingOf(this.shown, wanted);
      painted = {
        x: x - margin * (1 - AHEAD * heading.x),
        y: y - margin * (1 - AHEAD * heading.y),
        width: width + 2 * margin,
        height: height + 2 * margin,
        scale,
      };
      this.painter.paintStatic(staticLayer, painted);
      this.stale.lifted = true;
    }
    if (this.stale.lifted) this.painter.paintLifted(this.lifted);
    this.painted = painted;
    this.shown = wanted;
    this.stale.staticLayer = this.stale.lifted = false;

    // Whole device pixels keep it sharp.
    const shift = (by: number): number => Math.round(by * wanted.scale * devicePixelRatio) / devicePixelRatio;
    this.canvas.style.transform = `translate(${shift(painted.x - wanted.x)}px, ${shift(painted.y - wanted.y)}px) scale(${wanted.scale / painted.scale})`;
  }

  private serves(painted: Framing, wanted: Framing, { map }: StaticLayer): boolean {
    const inSight = overlap(wanted, { x: 0, y: 0, width: map.width, height: map.height });
    return (
      wanted.scale < painted.scale * SHARPEN.stretch &&
      (!inSight || contains(painted, inSight, 0.5 / wanted.scale))
    );
  }
}
