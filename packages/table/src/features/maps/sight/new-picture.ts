import { dequal } from 'dequal';
import type { TablePlay } from '../../../core/play';
import type { Change } from '../../../core/records';
import { pointAlong, type Segment } from '../geometry';
import { mapRecord, type SceneMap } from '../map';
import { exploredRecord } from './seen';
import { wallsOf, type Walls } from './walls';

/** Whether most of each set of walls lies where one of the other does, to within about a quarter of a cell. */
function areAlike({ grid }: SceneMap, one: readonly Segment[], other: readonly Segment[]): boolean {
  const placeOf = (wall: Segment): string => {
    const { x, y } = pointAlong(wall, 0.5);
    return [x, y].map((pixels) => Math.round((4 * pixels) / grid.size)).join();
  };
  const [ones, others] = [new Set(one.map(placeOf)), new Set(other.map(placeOf))];
  const shared = [...ones].filter((place) => others.has(place)).length;
  return 2 * shared >= Math.max(ones.size, others.size);
}

/** A file with other walls shows another place, of which nothing has been explored. `old` is stretched to fit it. */
export function forgetIfElsewhere(play: TablePlay, map: SceneMap, old: Walls | undefined): void {
  if (areAlike(map, old?.walls ?? [], wallsOf(play, map).walls)) return;
  for (const { id } of play.records.inScene(exploredRecord, map.sceneId)) play.records.remove(id);
}

export function changesPicture({ before, after }: Change): boolean {
  return mapRecord.is(before) && mapRecord.is(after) && !dequal(before.tiling, after.tiling);
}

/** When an undo brings a picture back, what was explored of its replacement must not show any more of it. */
export function restoreExplored(play: TablePlay, map: SceneMap): void {
  const changes = (play.context.past ?? []).map(({ commit }) => commit.body.changes);
  const replacedIt = (change: Change): boolean =>
    change.id === map.id &&
    changesPicture(change) &&
    mapRecord.is(change.before) &&
    dequal(change.before.tiling, map.tiling);
  const start = changes.findLastIndex((some) => some.some(replacedIt));
  if (start < 0) return;
  const since = changes.slice(start).flat();
  for (const { id } of play.records.inScene(exploredRecord, map.sceneId)) {
    const first = since.find((change) => change.id === id);
    if (first?.before) play.records.putAny(first.before);
    else if (first) play.records.remove(id);
  }
}
