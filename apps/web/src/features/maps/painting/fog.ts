import type { Fog, SceneMap } from '@offcuff/table';
import { pathOf } from '../marks';

const LONGEST_SIDE = 2_048;

/** The fog over a whole map, as one picture to stretch over it. */
export function fogPicture({ filled, patches }: Fog, map: SceneMap, color: string): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const scale = LONGEST_SIDE / Math.max(map.width, map.height);
  canvas.width = Math.ceil(map.width * scale);
  canvas.height = Math.ceil(map.height * scale);
  const context = canvas.getContext('2d');
  // Failing is safer than showing the map without its fog.
  if (!context) throw new Error('This browser has no room to draw the fog.');

  context.scale(canvas.width / map.width, canvas.height / map.height);
  context.fillStyle = context.strokeStyle = color;
  context.lineCap = context.lineJoin = 'round';
  if (filled) context.fillRect(0, 0, map.width, map.height);
  for (const { covers, area } of patches) {
    context.globalCompositeOperation = covers ? 'source-over' : 'destination-out';
    const path = pathOf(area.points, area.kind === 'polygon');
    if (area.kind === 'polygon') context.fill(new Path2D(path), 'evenodd');
    else {
      context.lineWidth = 2 * area.radius;
      // A single tap is extended into a tiny line, because a canvas draws round caps only on a line.
      context.stroke(new Path2D(`${path}l0.01 0`));
    }
  }
  return canvas;
}
