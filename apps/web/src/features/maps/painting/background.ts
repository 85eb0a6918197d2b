import { boundsOf, type Mask, type SceneMap } from '@offcuff/table';
import type { Context } from 'konva/lib/Context';
import type { Framing } from '../camera.svelte';
import { latticeOf } from '../grid';
import type { Palette } from './palette';
import type { Picture } from './picture';
import { overlap } from './tiles';

/** Cells smaller than this on screen would only grey the picture. */
const FINEST_CELL = 9;

export function paintPicture(
  context: Context,
  map: SceneMap,
  shown: Mask | undefined,
  framing: Framing,
  picture: Picture | undefined,
  palette: Palette,
): void {
  context.fillStyle = palette(picture && shown ? '--fog' : '--card');
  context.fillRect(0, 0, map.width, map.height);
  const density = framing.scale * context.canvas.getPixelRatio();
  // Squares meet on whole device pixels. Otherwise a seam would show between them.
  const snap = (at: number, origin: number): number => origin + Math.round((at - origin) * density) / density;
  for (const { square, bitmap } of picture?.over(map, framing, density, shown) ?? []) {
    const [x, y] = [snap(square.x, framing.x), snap(square.y, framing.y)];
    const [right, bottom] = [
      snap(square.x + square.width, framing.x),
      snap(square.y + square.height, framing.y),
    ];
    context.drawImage(bitmap, x, y, right - x, bottom - y);
    if ('imageId' in square.source) continue;
    // A piece is blanked a little past the fog's edge, where its black would show as a fringe.
    context.globalCompositeOperation = 'lighten';
    context.fillRect(x, y, right - x, bottom - y);
    context.globalCompositeOperation = 'source-over';
  }
}

export function paintGrid(context: Context, map: SceneMap, framing: Framing, color: string): void {
  const over = overlap(boundsOf(map), framing);
  if (!over || map.grid.size * framing.scale < FINEST_CELL) return;
  context.beginPath();
  context.rect(0, 0, map.width, map.height);
  context.clip();
  context.beginPath();
  for (const line of latticeOf(map.grid).lines(over))
    line.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
  context.strokeStyle = color;
  context.lineWidth = 1 / (framing.scale * context.canvas.getPixelRatio());
  context.stroke();
}
