import { refuse } from '@offcuff/rules';
import type { TablePlay } from '../../../core/play';
import { boundsOf, distance, isInBox, type Point } from '../geometry';
import type { SceneMap } from '../map';
import { holds, type Mask } from '../mask';
import { stops, type Layout } from './barriers';
import { sightRaster } from './in-sight';
import { JOINING_CELLS } from './layout';
import { unpacked } from './packed-mask';
import { SceneSight } from './scene-sight';
import { exploredBy } from './seen';
import { layoutOf } from './walls';
import { PARTY, seesThrough, watcherOf } from './watchers';

/** A way round is sought in steps of half a cell, and given up after this many places. */
const MOST_PLACES = 6_000;

/** Both points must be standpoints. */
function isClear(layout: Layout, from: Point, to: Point): boolean {
  return !layout.barriers.crosses({ from, to }, (barrier) => stops(layout, barrier, 'moves'));
}

function canWalkStraight(layout: Layout, from: Point, to: Point): boolean {
  return isClear(layout, layout.barriers.standpoint(from), layout.barriers.standpoint(to));
}

/** A cell beside a doorway is often seen only in part, and its middle not at all. */
function isPartlyExplored(ground: Mask, { x, y }: Point, cell: number): boolean {
  const offsets = [0, -cell / 4, cell / 4];
  return offsets.some((across) => offsets.some((down) => holds(ground, { x: x + across, y: y + down })));
}

/** It keeps to explored ground until its last step, so the answer tells no more than taking that step would. */
function canWalkRound(map: SceneMap, layout: Layout, ground: Mask, from: Point, to: Point): boolean {
  if (!isPartlyExplored(ground, to, map.grid.size)) return false;
  const [start, goal] = [layout.barriers.standpoint(from), layout.barriers.standpoint(to)];
  const step = map.grid.size / 2;
  const placeOf = (column: number, row: number): Point => ({
    x: start.x + column * step,
    y: start.y + row * step,
  });
  const reached = new Map<string, [number, number]>([['0,0', [0, 0]]]);
  // A map's loop also visits what is added during it, which makes this a search by breadth.
  for (const [column, row] of reached.values()) {
    const here = placeOf(column, row);
    if (distance(here, goal) <= 2 * step && isClear(layout, here, goal)) return true;
    if (reached.size > MOST_PLACES) break;
    for (const next of [
      [column + 1, row],
      [column - 1, row],
      [column, row + 1],
      [column, row - 1],
    ] as [number, number][]) {
      const there = placeOf(...next);
      if (reached.has(next.join()) || !isInBox(there, boundsOf(map))) continue;
      // A place on a doorway's line may lie in a cell that counts as the wall's.
      const known =
        holds(ground, there) ||
        holds(ground, { x: there.x + (there.x - here.x) / 4, y: there.y + (there.y - here.y) / 4 });
      if (known && isClear(layout, here, there)) reached.set(next.join(), next);
    }
  }
  return false;
}

/** Refuses a player's move through a wall, in words that are the same wherever the wall is. */
export function requireWay(play: TablePlay, map: SceneMap, from: Point, to: Point, around: boolean): void {
  const watcher = watcherOf(play.actor, map);
  if (watcher === undefined || distance(from, to) === 0) return;
  const layout = layoutOf(play.records, map);
  if (canWalkStraight(layout, from, to)) return;
  const explored = around ? exploredBy(play.records, map.sceneId, watcher) : undefined;
  if (!explored || !canWalkRound(map, layout, unpacked(explored.ground, sightRaster(map)), from, to))
    refuse('Something is in the way.');
}

/** Otherwise a player could see any room by taking their token off the map and putting it down there. */
export function requireBesideParty(play: TablePlay, map: SceneMap, at: Point): void {
  if (watcherOf(play.actor, map) === undefined) return;
  const { layout, placed } = new SceneSight(play.records, map);
  const isBeside = placed.some(
    ({ token, character }) =>
      character &&
      seesThrough(PARTY, character) &&
      distance(at, token) <= JOINING_CELLS * map.grid.size &&
      canWalkStraight(layout, token, at),
  );
  if (!isBeside) refuse('Put your token down beside the party, or ask the GM to place it.');
}
