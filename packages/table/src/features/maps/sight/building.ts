import { LIMITS, defineCommand, idField } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../../core/play';
import { lengthField, pathField, pointSchema } from '../fields';
import { segmentsOf } from '../geometry';
import { mapOf } from '../map';
import { FloorPlan } from './floor-plan';
import { doorRecord, requireFewEnough, shortIds, wallsOf, wallsRecord } from './walls';

const kindField = z.enum(['wall', 'window', 'door', 'secret-door']);
const inScene = { sceneId: idField() };
const idsField = z
  .array(idField())
  .min(1)
  .max(LIMITS.stage.walls + LIMITS.stage.doors);

function build(play: TablePlay, sceneId: string, work: (plan: FloorPlan) => void): void {
  const map = mapOf(play, sceneId);
  const built = wallsOf(play, map);
  const doors = play.records.inScene(doorRecord, sceneId);
  const shortId = shortIds(play, 'w');
  const plan = new FloorPlan(map, built, [...doors], (what) => (what === 'door' ? play.newId() : shortId()));
  work(plan);

  play.records.put(wallsRecord, { ...built, walls: plan.walls, lights: plan.lights });
  const [before, keptIds] = [new Set(doors), new Set(plan.doors.map(({ id }) => id))];
  for (const { id } of before) if (!keptIds.has(id)) play.records.remove(id);
  for (const door of plan.doors) if (!before.has(door)) play.records.put(doorRecord, door);
  requireFewEnough(play, map);
}

const gmEdit = { who: 'gm', undoTool: 'map' } as const;

export const addWalls = defineCommand({
  type: 'wall.add',
  summary:
    'Draw a chain of walls, windows or doors. A window or a door takes the place of the wall under it.',
  ...gmEdit,
  input: z.object({ ...inScene, kind: kindField.default('wall'), points: pathField(2) }),
  run(play: TablePlay, { sceneId, kind, points }) {
    build(play, sceneId, (plan) => plan.add(kind, segmentsOf(points)));
  },
});

export const setWallKind = defineCommand({
  type: 'wall.setKind',
  summary: 'Turn walls, windows or doors into another of those.',
  ...gmEdit,
  input: z.object({ ...inScene, wallIds: idsField, kind: kindField }),
  run(play: TablePlay, { sceneId, wallIds, kind }) {
    build(play, sceneId, (plan) => plan.setKind(wallIds, kind));
  },
});

export const moveWalls = defineCommand({
  type: 'wall.move',
  summary: 'Move walls, windows and doors `by` so many pixels.',
  ...gmEdit,
  input: z.object({ ...inScene, wallIds: idsField, by: pointSchema }),
  run(play: TablePlay, { sceneId, wallIds, by }) {
    build(play, sceneId, (plan) => plan.move(wallIds, by));
  },
});

export const moveCorner = defineCommand({
  type: 'wall.moveCorner',
  summary: 'Move every end of a wall, window or door that is within half a pixel of `from`.',
  ...gmEdit,
  input: z.object({ ...inScene, from: pointSchema, to: pointSchema }),
  run(play: TablePlay, { sceneId, from, to }) {
    build(play, sceneId, (plan) => plan.moveCorner(from, to));
  },
});

export const splitWall = defineCommand({
  type: 'wall.split',
  summary: 'Give a wall or a window a new corner, which need not be on it.',
  ...gmEdit,
  input: z.object({ ...inScene, wallId: idField(), at: pointSchema }),
  run(play: TablePlay, { sceneId, wallId, at }) {
    build(play, sceneId, (plan) => plan.split(wallId, at));
  },
});

export const removeWalls = defineCommand({
  type: 'wall.remove',
  summary: 'Delete walls, windows and doors.',
  ...gmEdit,
  input: z.object({ ...inScene, wallIds: idsField }),
  run(play: TablePlay, { sceneId, wallIds }) {
    build(play, sceneId, (plan) => plan.remove(wallIds));
  },
});

export const addLight = defineCommand({
  type: 'light.add',
  summary: 'Stand a light on a map. Its `range` is in pixels.',
  ...gmEdit,
  input: pointSchema.extend({ ...inScene, range: lengthField }),
  run(play: TablePlay, { sceneId, ...light }) {
    build(play, sceneId, (plan) => plan.addLight(light));
  },
});

export const setLight = defineCommand({
  type: 'light.set',
  summary: 'Move a light, or change its range.',
  ...gmEdit,
  input: pointSchema
    .extend({ range: lengthField })
    .partial()
    .extend({ ...inScene, lightId: idField() }),
  run(play: TablePlay, { sceneId, lightId, ...wanted }) {
    build(play, sceneId, (plan) => plan.setLight(lightId, wanted));
  },
});

export const removeLight = defineCommand({
  type: 'light.remove',
  summary: 'Take a light off a map.',
  ...gmEdit,
  input: z.object({ ...inScene, lightId: idField() }),
  run(play: TablePlay, { sceneId, lightId }) {
    build(play, sceneId, (plan) => plan.removeLight(lightId));
  },
});
