import { clamp } from '@offcuff/rules';
import { cached } from '../../../core/cached';
import { distance, distanceTo, pointAlong, shareAlong, type Point, type Segment } from '../geometry';
import { Barriers, type Barrier, type Layout } from './barriers';
import { WIDEST_GAP, type Gridded } from './in-sight';

export function wallsId(sceneId: string): string {
  return `walls:${sceneId}`;
}

/** The GM's walls, or in a player's browser those that have been seen. */
interface Built {
  walls: readonly Barrier[];
  furniture?: readonly Segment[];
}

/** Opening a door makes a new layout, but only building or moving something sorts the barriers again. */
export function layoutFrom(
  map: Gridded & { sight: { objects: boolean } },
  built: Built | undefined,
  doors: readonly (Segment & { id: string; state: string })[],
  gap = WIDEST_GAP,
): Layout {
  const owner = built?.walls ?? map;
  const furniture = map.sight.objects ? built?.furniture : undefined;
  return cached(owner, 'layout', [map, furniture, ...doors], () => {
    const inputs = [
      map.width,
      map.height,
      map.grid.size,
      furniture,
      ...doors.flatMap(({ id, from, to }) => [id, from, to]),
    ];
    const barriers = cached(owner, 'barriers', inputs, () => {
      const drawn: Barrier[] = [
        ...(built?.walls ?? []),
        ...(furniture ?? []).map((one): Barrier => ({ ...one, kind: 'furniture' })),
        ...doors.map(({ id, from, to }): Barrier => ({ kind: 'door', id, from, to })),
      ];
      return new Barriers(map, drawn, gap * map.grid.size);
    });
    const open = doors.filter(({ state }) => state === 'open');
    return { barriers, open: new Map(open.map((door) => [door.id, door])) };
  });
}

/** A player's new token goes down within this many cells of one of the party's. */
export const JOINING_CELLS = 6;

/** How far past its own edge a token can reach, in cells. It takes in the cells on a door's corners. */
const REACH = 0.6;

/** The point just short of a door at which a token would open it, or nothing if it is too far away. */
export function doorwayFrom(token: Point & { size: number }, door: Segment, cell: number): Point | undefined {
  if (distanceTo(door, token) > (Math.max(1, token.size) / 2 + REACH) * cell) return undefined;
  // Its very ends could be touched from behind the wall that it is set in.
  const handle = pointAlong(door, clamp(shareAlong(door, token), 0.25, 0.75));
  return pointAlong({ from: handle, to: token }, (0.05 * cell) / (distance(handle, token) || 1));
}
