import { LIMITS, figure, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../../core/play';
import { defineRecord, pick, plainIdField, type Lookup } from '../../../core/record';
import type { Records } from '../../../core/records';
import { seesScene } from '../../scenes/records';
import { storedPoint } from '../fields';
import { boundsOf, clipped, isInBox, segmentsOf, type Point, type Segment } from '../geometry';
import { mapId, mapRecord, onMap, sceneryId, sceneryRecord, type SceneMap, type Scenery } from '../map';
import type { Layout } from './barriers';
import { layoutFrom, wallsId } from './layout';
import { sightingOf } from './seen';
import { watcherOf } from './watchers';

const { walls: MOST_WALLS, doors: MOST_DOORS, lights: MOST_LIGHTS, sceneryPoints } = LIMITS.stage;
const segment = { from: storedPoint, to: storedPoint };

export const wallsRecord = defineRecord({
  type: 'walls',
  schema: z.object({
    id: z.string(),
    type: z.literal('walls'),
    sceneId: plainIdField,
    walls: z
      .array(z.object({ id: plainIdField, kind: z.enum(['wall', 'window']), ...segment }))
      .max(MOST_WALLS),
    furniture: z.array(z.object(segment)).max(sceneryPoints),
    /** `range` is in pixels. */
    lights: z.array(storedPoint.extend({ id: plainIdField, range: z.number().min(0) })).max(MOST_LIGHTS),
  }),
  idOf: ({ sceneId }) => wallsId(sceneId),
  // Players are sent the walls that they have seen with the ground that they have explored.
  project: (walls, { role }) =>
    role === 'gm' ? pick(walls, 'sceneId', 'walls', 'furniture', 'lights') : null,
  whileClosed: () => null,
  references: onMap,
  asPrep(layout, { newGm }) {
    if (!newGm) return layout;
    // Their ids hold the number of the commit that made them, which another table may still come to.
    const walls = layout.walls.map((wall, index) => ({ ...wall, id: `w_${index.toString(36)}` }));
    const lights = layout.lights.map((light, index) => ({ ...light, id: `l_${index.toString(36)}` }));
    return { ...layout, walls, lights };
  },
  undo: { name: () => 'the walls' },
});

export const doorStateSchema = z.enum(['open', 'closed', 'locked']);

const doorSchema = z.object({
  id: plainIdField,
  type: z.literal('door'),
  sceneId: plainIdField,
  ...segment,
  state: doorStateSchema,
  /** How it was before it was opened or unlocked in play, which is how a new group finds it. */
  prepared: doorStateSchema.exactOptional(),
  /** It passes for a wall until it is seen open. */
  secret: z.boolean(),
});

export type Walls = z.infer<typeof wallsRecord.schema>;
export type Wall = Walls['walls'][number];
export type Light = Walls['lights'][number];
export type Door = z.infer<typeof doorSchema>;

export const doorRecord = defineRecord({
  type: 'door',
  schema: doorSchema,
  project(door, viewer, records): Door | null {
    const { id, sceneId } = door;
    const seen = pick(door, 'sceneId', 'from', 'to');
    if (viewer.role === 'gm') return { ...seen, state: door.state, secret: door.secret };
    const watcher =
      seesScene(sceneId, viewer, records) && watcherOf(viewer, records.find(mapRecord, mapId(sceneId)));
    const { seenBy, openFor } = sightingOf(records, id);
    // A player gets a door as they last saw it, and cannot tell by looking that it is locked.
    if (!watcher || !seenBy.includes(watcher)) return null;
    return { ...seen, state: openFor.includes(watcher) ? 'open' : 'closed', secret: false };
  },
  whileClosed: () => null,
  references: onMap,
  asPrep(door, { newGm }) {
    const { prepared, ...rest } = door;
    return newGm && prepared ? { ...rest, state: prepared } : door;
  },
  undo: { name: () => 'a door' },
});

function findWalls(records: Lookup, sceneId: string): Walls | undefined {
  return records.find(wallsRecord, wallsId(sceneId));
}

export function layoutOf(records: Records, map: SceneMap): Layout {
  return layoutFrom(map, findWalls(records, map.sceneId), records.inScene(doorRecord, map.sceneId));
}

function requireAtMost(most: number, count: number, what: string, advice = ''): void {
  if (count > most)
    refuse(
      `A map can have ${figure(most)} ${what}, and this one would have ${figure(count)}.${advice}`,
      'limit',
    );
}

/** Furniture counts only while it blocks sight. */
export function requireFewEnough(play: TablePlay, { sceneId, sight }: SceneMap): void {
  const { walls = [], furniture = [], lights = [] } = findWalls(play.records, sceneId) ?? {};
  requireAtMost(MOST_WALLS, walls.length, 'wall segments');
  if (sight.objects)
    requireAtMost(
      MOST_WALLS,
      walls.length + furniture.length,
      'wall segments',
      ' Furniture counts while it blocks sight.',
    );
  requireAtMost(MOST_LIGHTS, lights.length, 'lights');
  requireAtMost(MOST_DOORS, play.records.inScene(doorRecord, sceneId).length, 'doors');
}

/** Ids for the walls and lights that one command makes. They are short, as there may be thousands. */
export function shortIds(play: TablePlay, prefix: string): () => string {
  let count = 0;
  return () => `${prefix}${play.seq.toString(36)}_${(count++).toString(36)}`;
}

/** The parts of some segments that are on a map. */
function onlyOnMap(map: SceneMap, segments: readonly Segment[]): Segment[] {
  return segments.flatMap((one) => clipped(one, boundsOf(map)) ?? []);
}

function addDoor(
  play: TablePlay,
  { sceneId }: SceneMap,
  { from, to }: Segment,
  details: Pick<Door, 'state' | 'secret'>,
): void {
  play.records.put(doorRecord, { id: play.newId(), type: 'door', sceneId, from, to, ...details });
}

/** Gives a map the walls, doors and lights of its file, in place of any that it had. */
export function buildScenery(play: TablePlay, map: SceneMap, scenery: Scenery | undefined): Walls {
  const { sceneId } = map;
  const newId = shortIds(play, 'i');
  const inside = (lines: Point[][] = []): Segment[] => onlyOnMap(map, lines.flatMap(segmentsOf));
  const doors = (scenery?.doors ?? []).flatMap((door) =>
    onlyOnMap(map, [door]).map((part) => ({ ...door, ...part })),
  );
  const walls: Walls = {
    id: wallsId(sceneId),
    type: 'walls',
    sceneId,
    walls: inside(scenery?.walls).map((one) => ({ id: newId(), kind: 'wall', ...one })),
    furniture: inside(scenery?.objects),
    lights: (scenery?.lights ?? [])
      .filter((light) => light.range > 0 && isInBox(light, boundsOf(map)))
      .map(({ x, y, range }) => ({ id: newId(), x, y, range })),
  };
  requireAtMost(MOST_DOORS, doors.length, 'doors');
  play.records.put(wallsRecord, walls);
  for (const { id } of play.records.inScene(doorRecord, sceneId)) play.records.remove(id);
  for (const door of doors)
    addDoor(play, map, door, { state: door.closed ? 'closed' : 'open', secret: false });
  requireFewEnough(play, map);
  return walls;
}

/** A map from release 0.1.0 has only its file's scenery, which is built when it is first needed. */
export function wallsOf(play: TablePlay, map: SceneMap): Walls {
  return (
    findWalls(play.records, map.sceneId) ??
    buildScenery(play, map, play.records.find(sceneryRecord, sceneryId(map.sceneId)))
  );
}
