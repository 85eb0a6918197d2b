import { boxAround, isInBox, isInPolygon, isNearPath, type Box, type Point } from './geometry';
import type { Area, Fog } from './records';

/** In pixels: only enough to allow for rounding. */
const OUTLINE = 1e-6;

/** One change to the fog asks about every token for every audience, and most areas are nowhere near. */
const bounds = new WeakMap<Area, Box>();

function contains(area: Area, point: Point): boolean {
  const box = bounds.get(area) ?? boxAround(area.points, area.kind === 'brush' ? area.radius : 0);
  bounds.set(area, box);
  if (!isInBox(point, box)) return false;
  const { points } = area;
  if (area.kind === 'brush') return isNearPath(point, points, area.radius);
  // The outline counts, because tokens stop at the map's edge and so does fog that is snapped to it.
  return isInPolygon(point, points) || isNearPath(point, [...points, ...points.slice(0, 1)], OUTLINE);
}

export function isFogged(fog: Fog | undefined, point: Point): boolean {
  return fog?.patches.findLast(({ area }) => contains(area, point))?.covers ?? fog?.filled ?? false;
}
