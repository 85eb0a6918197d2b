import { boxAround, isInBox, isInPolygon, isNearPath, type Box, type Point } from './geometry';
import type { Area, Fog } from './records';

/** One change to the fog asks about every token for every audience, and most areas are nowhere near. */
const bounds = new WeakMap<Area, Box>();

function contains(area: Area, point: Point): boolean {
  const box = bounds.get(area) ?? boxAround(area.points, area.kind === 'brush' ? area.radius : 0);
  bounds.set(area, box);
  if (!isInBox(point, box)) return false;
  return area.kind === 'brush'
    ? isNearPath(point, area.points, area.radius)
    : isInPolygon(point, area.points);
}

export function isFogged(fog: Fog | undefined, point: Point): boolean {
  return fog?.patches.findLast(({ area }) => contains(area, point))?.covers ?? fog?.filled ?? false;
}
