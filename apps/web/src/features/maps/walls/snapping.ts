import { clamp } from '@offcuff/rules';
import {
  boxAround,
  distance,
  distanceTo,
  nearestOn,
  pointAlong,
  rounded,
  shareAlong,
  type Grid,
  type Point,
  type Segment,
} from '@offcuff/table';
import { latticeOf } from '../grid';

/** The one with the least distance, unless that is more than `reach`. Of equals it is the last, which is drawn on top. */
export function nearest<One>(
  among: Iterable<One>,
  distanceOf: (one: One) => number,
  reach = Infinity,
): One | undefined {
  let best: One | undefined;
  let least = reach;
  for (const one of among) {
    const away = distanceOf(one);
    if (away <= least) [best, least] = [one, away];
  }
  return best;
}

/** Most of a large map's walls are ruled out by their bounds, which is quick enough for every move of the mouse. */
export function linesNear<Line extends Segment>(lines: readonly Line[], at: Point, reach: number): Line[] {
  return lines.filter(
    (line) =>
      Math.min(line.from.x, line.to.x) <= at.x + reach &&
      Math.max(line.from.x, line.to.x) >= at.x - reach &&
      distanceTo(line, at) <= reach,
  );
}

export function lineAt<Line extends Segment>(
  lines: readonly Line[],
  at: Point,
  reach: number,
): Line | undefined {
  return nearest(linesNear(lines, at, reach), (line) => distanceTo(line, at));
}

/** A corner of the grid, or on squares a half step between corners if none is within `reach`. */
function onGrid(grid: Grid, at: Point, reach: number): Point {
  const lattice = latticeOf(grid);
  if (grid.kind !== 'square')
    return nearest(lattice.lines(boxAround([at], grid.size)).flat(), (corner) => distance(corner, at)) ?? at;
  const corner = lattice.snap(at, 2);
  return distance(corner, at) <= reach ? corner : latticeOf({ ...grid, size: grid.size / 2 }).snap(at, 2);
}

/** Where a corner goes: to the end of a wall, or else onto a wall, or else to the grid if there is one. */
export function snapped(
  at: Point,
  lines: readonly Segment[],
  grid: Grid | undefined,
  wantedReach: number,
): Point {
  // However far out the map is zoomed, the next corner of the grid must stay within reach.
  const reach = grid ? Math.min(wantedReach, 0.45 * grid.size) : wantedReach;
  const near = linesNear(lines, at, reach);
  const end = nearest(
    near.flatMap(({ from, to }) => [from, to]),
    (one) => distance(one, at),
    reach,
  );
  if (end) return end;
  const wanted = grid ? onGrid(grid, at, reach) : at;
  const wall = lineAt(near, at, reach);
  return rounded(wall ? nearestOn(wall, wanted) : wanted);
}

/** The stretch of a wall that a tap turns into a door or a window. It is one cell long, or all of a short wall. */
export function openingIn(wall: Segment, at: Point, grid: Grid, snaps: boolean): Segment {
  const width = grid.size / distance(wall.from, wall.to);
  if (width >= 0.8) return { from: wall.from, to: wall.to };
  const slant = Math.min(Math.abs(wall.to.x - wall.from.x), Math.abs(wall.to.y - wall.from.y));
  const followsGrid = snaps && grid.kind === 'square' && slant * width < 0.1 * grid.size;
  const middle = shareAlong(wall, followsGrid ? latticeOf(grid).snap(at, 1) : at);
  const start = clamp(middle - width / 2, 0, 1 - width);
  // A stub of wall that is too short to see would only be in the way.
  const [from, to] = [start, start + width].map((share) =>
    share < width / 20 ? wall.from : share > 1 - width / 20 ? wall.to : pointAlong(wall, share),
  ) as [Point, Point];
  return { from, to };
}
