import type { Box, SceneMap } from '@offcuff/table';
import type { Context } from 'konva/lib/Context';
import type { Framing } from '../camera.svelte';
import { latticeOf } from '../grid';
import type { Bitmaps } from './bitmaps';
import type { Palette } from './palette';
import { overlap, tilesOver } from './tiles';

/** Cells smaller than this on screen would only grey the picture. */
const FINEST_CELL = 9;

function boundsOf({ width, height }: SceneMap): Box {
  return { x: 0, y: 0, width, height };
}

export function paintPicture(
  context: Context,
  map: SceneMap,
  framing: Framing,
  bitmaps: Bitmaps,
  palette: Palette,
): void {
  context.fillStyle = palette('--card');
  context.fillRect(0, 0, map.width, map.height);
  if (!map.tiling) return;
  const density = framing.scale * context.canvas.getPixelRatio();
  const rough = tilesOver(map, map.tiling, framing, 0).filter(({ imageId }) => bitmaps.get(imageId));
  const sharp = tilesOver(map, map.tiling, framing, density);
  const arrived = sharp.filter(({ imageId }) => bitmaps.get(imageId));
  // Each tile overlaps its neighbours by a pixel. Otherwise a seam would show between them.
  const seam = 1 / density;
  for (const { imageId, x, y, width, height } of arrived.length < sharp.length
    ? [...rough, ...arrived]
    : arrived) {
    const bitmap = bitmaps.get(imageId);
    if (bitmap)
      context.drawImage(
        bitmap,
        x,
        y,
        Math.min(width + seam, map.width - x),
        Math.min(height + seam, map.height - y),
      );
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
