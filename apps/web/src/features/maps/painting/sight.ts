import { clamp } from '@offcuff/rules';
import { boxOf, withWallFaces, type Mask, type Point } from '@offcuff/table';
import type { Context } from 'konva/lib/Context';
import { pathOf } from '../marks';
import { outlineOf } from './outline';

interface Torch extends Point {
  range: number;
  /** What it lights that is also in sight. */
  reach: Mask;
}

export interface Vision {
  /** What is in sight now. */
  seen: Mask;
  /** What has been explored. The GM has none, and sees everything. */
  ground?: Mask;
  /** `lit` is what is in sight by other light than the party's own. */
  dark?: { lit: Mask; torches: Torch[] };
}

/** The picture has a few pixels to a cell of the mask. A large map gets fewer, so that a move stays quick on a phone. */
const PIXELS = { aCell: { least: 1, most: 3 }, side: { usual: 1_200, longest: 2_048 } };
const SHADE = { gm: 'rgb(8 9 16 / 34%)', day: 'rgb(11 11 17 / 62%)', dark: 'rgb(8 9 18 / 70%)' };
/** How much of the shade is lifted in the dark: from all that is in sight, and then from what a lamp lights. */
const LIFTED = { near: 0.3, lit: 0.75 };
type Stops = readonly (readonly [share: number, color: string])[];
const TORCH: Record<'light' | 'warmth', Stops> = {
  light: [
    [0.3, '#000'],
    [0.65, 'rgb(0 0 0 / 62%)'],
    [1, 'rgb(0 0 0 / 0%)'],
  ],
  warmth: [
    [0, 'rgb(255 176 72 / 22%)'],
    [0.55, 'rgb(240 128 32 / 11%)'],
    [1, 'rgb(200 80 16 / 0%)'],
  ],
};
/** An edge fades between two distances from its outline, which are in the mask's cells. */
const FADE = { light: [0.8, 2.4], cover: [0.8, 2.4] } as const;

/** In the mask's cells. An outline that keeps closer to a curve, such as the rim of a torch's light, shows its steps. */
const STRAY = 0.7;

const paths = new WeakMap<Mask, Path2D>();

function pathAround(mask: Mask): Path2D {
  const path =
    paths.get(mask) ??
    new Path2D(
      outlineOf(mask, STRAY)
        .map((ring) => pathOf(ring, true))
        .join(''),
    );
  paths.set(mask, path);
  return path;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no room to draw what is in sight.');
  return context;
}

/** Safari's canvas cannot blur, so an edge is softened with ever wider and fainter lines. */
function fade(context: CanvasRenderingContext2D, mask: Mask, [near, far]: readonly [number, number]): void {
  const cell = mask.raster.width / mask.raster.across;
  const steps = Math.max(2, Math.round((far - near) * cell * context.getTransform().a));
  context.lineJoin = 'round';
  for (let step = 0; step < steps; step++) {
    context.globalAlpha = 1 / (step + 1);
    context.lineWidth = 2 * cell * (near + ((far - near) * step) / (steps - 1));
    context.stroke(pathAround(mask));
  }
  context.globalAlpha = 1;
}

/** Fills some ground, and the faces of the walls around it. */
function fillSoftly(context: CanvasRenderingContext2D, mask: Mask): void {
  context.fillStyle = context.strokeStyle = '#000';
  context.fill(pathAround(mask), 'evenodd');
  fade(context, mask, FADE.light);
}

/** The shade and the cover over a whole map, as one picture to stretch over it. It is drawn only when the vision changes. */
export class SightPicture {
  private readonly canvas = document.createElement('canvas');
  private readonly scratch = document.createElement('canvas');
  private scale = 1;
  private drawn: Vision | undefined;

  paint(context: Context, vision: Vision, zoom: number, cover: string): void {
    const { width, height } = vision.seen.raster;
    if (vision !== this.drawn) this.draw((this.drawn = vision), cover);
    context.drawImage(this.canvas, 0, 0, width, height);
    if (!vision.ground) return;
    // The map's edge can fall within a pixel, and a hairline of what lies under the cover would show there.
    context.strokeStyle = cover;
    context.lineWidth = 2 / zoom;
    context.strokeRect(0, 0, width, height);
  }

  /** A phone is slow to free a canvas unless it is emptied. */
  close(): void {
    this.canvas.width = this.scratch.width = 0;
  }

  private draw({ seen, ground, dark }: Vision, cover: string): void {
    const { width, height, across, down } = seen.raster;
    const { aCell, side } = PIXELS;
    const cells = Math.max(across, down);
    const longest = Math.min(clamp(side.usual, aCell.least * cells, aCell.most * cells), side.longest);
    this.scale = longest / Math.max(width, height);
    this.canvas.width = Math.ceil(width * this.scale);
    this.canvas.height = Math.ceil(height * this.scale);
    const context = contextOf(this.canvas);
    context.scale(this.canvas.width / width, this.canvas.height / height);
    context.fillStyle = SHADE[!ground ? 'gm' : dark ? 'dark' : 'day'];
    context.fillRect(0, 0, width, height);

    const glow = ({ x, y, range }: Torch, stops: Stops): CanvasGradient => {
      const gradient = context.createRadialGradient(x, y, 0, x, y, range);
      for (const [share, color] of stops) gradient.addColorStop(share, color);
      return gradient;
    };
    context.globalCompositeOperation = 'destination-out';
    if (dark) {
      this.wash(context, seen, `rgb(0 0 0 / ${LIFTED.near})`);
      this.wash(context, dark.lit, `rgb(0 0 0 / ${LIFTED.lit})`);
    } else fillSoftly(context, seen);
    for (const torch of dark?.torches ?? []) this.wash(context, torch.reach, glow(torch, TORCH.light));
    context.globalCompositeOperation = 'source-over';
    for (const torch of dark?.torches ?? []) this.wash(context, torch.reach, glow(torch, TORCH.warmth));
    if (!ground) return;

    // The cover fades inwards, so that it hides the stepped edge of the blanked picture.
    const known = withWallFaces(ground);
    const unknown = new Path2D(pathAround(known));
    unknown.rect(-1, -1, width + 2, height + 2);
    context.fillStyle = context.strokeStyle = cover;
    context.fill(unknown, 'evenodd');
    fade(context, known, FADE.cover);
  }

  /** Lines that fade would overlap a paint that is not opaque, so the shape is made apart and then coloured. */
  private wash(onto: CanvasRenderingContext2D, mask: Mask, paint: string | CanvasGradient): void {
    const box = boxOf(mask);
    if (!box) return;
    const { scratch, scale } = this;
    const margin = (FADE.light[1] * mask.raster.width) / mask.raster.across;
    const [x, y] = [box.x - margin, box.y - margin];
    scratch.width = Math.ceil((box.width + 2 * margin) * scale);
    scratch.height = Math.ceil((box.height + 2 * margin) * scale);
    const [width, height] = [scratch.width / scale, scratch.height / scale];
    const context = contextOf(scratch);
    context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    fillSoftly(context, mask);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = paint;
    context.fillRect(x, y, width, height);
    onto.drawImage(scratch, x, y, width, height);
  }
}

/** For the GM. `scale` is the number of screen pixels to one map pixel. */
export function paintSightOutline(context: Context, { seen }: Vision, scale: number, color: string): void {
  context.lineJoin = 'round';
  context.strokeStyle = color;
  context.lineWidth = 1.5 / scale;
  context.stroke(pathAround(seen));
}
