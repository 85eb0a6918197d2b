import { distance, doorwayFrom, pointAlong, stops, type Door, type Point, type Token } from '@offcuff/table';
import type { MapState } from '../map-state.svelte';
import { doorIconRadius } from '../painting/doors';

/** Half of a finger's target, in screen pixels. */
const TOUCH_RADIUS = 22;
const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export function middleOf(door: Door): Point {
  return pointAlong(door, 0.5);
}

export function nearestFirst(doors: readonly Door[], to: Point): Door[] {
  return doors.toSorted((one, other) => distance(to, middleOf(one)) - distance(to, middleOf(other)));
}

/** The door that a tap means. Beside its icon, a token comes first. */
export function doorAt(mapState: MapState, at: Point): Door | undefined {
  const [door] = nearestFirst(mapState.shownDoors, at);
  const radius = doorIconRadius(mapState.map.grid.size * mapState.camera.framing.scale);
  if (!door || radius === 0) return undefined;
  const reach = mapState.pixels(mapState.pieceAt(at) ? radius : TOUCH_RADIUS);
  return distance(at, middleOf(door)) <= reach ? door : undefined;
}

export function isWithinReach({ map, sight: { layout } }: MapState, token: Token, door: Door): boolean {
  const to = doorwayFrom(token, door, map.grid.size);
  return (
    to !== undefined &&
    !layout.barriers.crosses(
      { from: layout.barriers.standpoint(token), to },
      (one) => one.id !== door.id && !one.isSeam && stops(layout, one, 'moves'),
    )
  );
}

/** Which way a door lies, with north at the top of the map. */
export function bearingOf(door: Door, from: Point): string {
  const { x, y } = middleOf(door);
  return COMPASS.at(Math.round((4 * Math.atan2(y - from.y, x - from.x)) / Math.PI)) ?? '';
}

export function nameOf({ state, secret }: Door): string {
  return `${{ open: 'Open', closed: 'Closed', locked: 'Locked' }[state]} ${secret ? 'secret door' : 'door'}`;
}

/** Only the GM can undo it, since a player may have walked away from the door. */
export function setDoor({ table, history }: MapState, { id }: Door, state: Door['state']): Promise<void> {
  const intent = { type: 'door.set', doorId: id, state } as const;
  return table.isGm ? history.edit(intent) : table.act(intent);
}

export function openOrClose(mapState: MapState, door: Door): Promise<void> {
  return setDoor(mapState, door, door.state === 'open' ? 'closed' : 'open');
}

export function chooseDoor(mapState: MapState, { id }: Door): void {
  mapState.select([]);
  mapState.chosenDoorId = id;
}

/** What has been seen cannot be unseen, so a slip of the GM's finger opens no door that is locked or secret. */
export function tapDoor(mapState: MapState, door: Door, onlyChooses: boolean): void {
  const { table, pieces } = mapState;
  if (table.isGm) {
    chooseDoor(mapState, door);
    const isGuarded = door.state === 'locked' || (door.secret && door.state === 'closed');
    if (!onlyChooses && !isGuarded) void openOrClose(mapState, door);
  } else if (pieces.some(({ own, token }) => own && isWithinReach(mapState, token, door)))
    void openOrClose(mapState, door);
  else table.ui.problem = 'Move next to it first.';
}
