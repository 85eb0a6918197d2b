import { LIMITS, defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../../core/play';
import { lengthField, pathField, pointSchema } from '../fields';
import {
  boundsOf,
  distance,
  isInBox,
  offsetFrom,
  pointAlong,
  segmentsOf,
  shareAlong,
  type Point,
  type Segment,
} from '../geometry';
import { mapOf, type SceneMap } from '../map';
import { WIDEST_GAP } from './in-sight';
import {
  addDoor,
  doorRecord,
  onlyOnMap,
  requireFewEnough,
  shortIds,
  wallsOf,
  wallsRecord,
  type Light,
  type Wall,
  type Walls,
} from './walls';

const kindField = z.enum(['wall', 'window', 'door', 'secret-door']);
export type WallKind = z.infer<typeof kindField>;

const inScene = { sceneId: idField() };
const idsField = z
  .array(idField())
  .min(1)
  .max(LIMITS.stage.walls + LIMITS.stage.doors);
/** A window or a door cuts the walls under it, which costs a look at every wall. */
const MOST_OPENINGS = 100;

/** One command's changes to a map's walls, doors and lights. */
class Builder {
  private readonly map: SceneMap;
  private readonly newId: () => string;
  built: Walls;

  constructor(
    private readonly play: TablePlay,
    sceneId: string,
  ) {
    this.map = mapOf(play, sceneId);
    this.built = wallsOf(play, this.map);
    this.newId = shortIds(play, 'w');
  }

  add(kind: WallKind, segments: readonly Segment[]): void {
    const parts = onlyOnMap(this.map, segments);
    if (kind !== 'wall' && parts.length > MOST_OPENINGS)
      refuse(`At most ${MOST_OPENINGS} doors or windows can be made at once.`, 'limit');
    if (kind !== 'wall') for (const opening of parts) this.cut(opening);
    if (kind === 'wall' || kind === 'window')
      this.setWalls([...this.built.walls, ...parts.map((part) => ({ id: this.newId(), kind, ...part }))]);
    else
      for (const part of parts)
        addDoor(this.play, this.map, part, { state: 'closed', secret: kind === 'secret-door' });
  }

  /** Takes walls and doors away, and returns them. */
  remove(ids: readonly string[]): Segment[] {
    const chosen = new Set(ids);
    const doors = this.play.records.inScene(doorRecord, this.map.sceneId).filter(({ id }) => chosen.has(id));
    const walls = this.built.walls.filter(({ id }) => chosen.has(id));
    if (doors.length + walls.length < chosen.size) refuse('That wall is no longer on the map.', 'not-found');
    for (const { id } of doors) this.play.records.remove(id);
    this.setWalls(this.built.walls.filter(({ id }) => !chosen.has(id)));
    return [...walls, ...doors];
  }

  /** Moves the ends that `placeOf` gives a new place. What is left with no length, or off the map, goes. */
  moveEnds(placeOf: (end: Point, id: string) => Point): void {
    const moved = <One extends Segment & { id: string }>(one: One): One[] => {
      const [from, to] = [placeOf(one.from, one.id), placeOf(one.to, one.id)];
      return from === one.from && to === one.to
        ? [one]
        : onlyOnMap(this.map, [{ from, to }]).map((part) => ({ ...one, ...part }));
    };
    this.setWalls(this.built.walls.flatMap(moved));
    for (const door of this.play.records.inScene(doorRecord, this.map.sceneId)) {
      const [after] = moved(door);
      if (after) this.play.records.put(doorRecord, after);
      else this.play.records.remove(door.id);
    }
  }

  split(wallId: string, at: Point): void {
    const { kind, from, to } =
      this.built.walls.find(({ id }) => id === wallId) ??
      refuse('That wall is no longer on the map.', 'not-found');
    const halves = onlyOnMap(this.map, segmentsOf([from, at, to])).map((half) => ({
      id: this.newId(),
      kind,
      ...half,
    }));
    this.setWalls(this.built.walls.flatMap((wall) => (wall.id === wallId ? halves : wall)));
  }

  putLight({ id = this.newId(), x, y, range }: Omit<Light, 'id'> & { id?: string }): void {
    if (!isInBox({ x, y }, boundsOf(this.map))) refuse('A light must be on the map.');
    const { lights } = this.built;
    const index = lights.findIndex((light) => light.id === id);
    this.built = {
      ...this.built,
      lights: lights.toSpliced(index < 0 ? lights.length : index, 1, { id, x, y, range }),
    };
  }

  light(lightId: string): Light {
    return (
      this.built.lights.find(({ id }) => id === lightId) ??
      refuse('That light is no longer on the map.', 'not-found')
    );
  }

  save(): void {
    this.play.records.put(wallsRecord, this.built);
    requireFewEnough(this.play, this.map);
  }

  private setWalls(walls: Wall[]): void {
    const same =
      walls.length === this.built.walls.length &&
      walls.every((wall, index) => wall === this.built.walls[index]);
    if (!same) this.built = { ...this.built, walls };
  }

  /** Takes out the stretch of any wall that lies along an opening. */
  private cut(opening: Segment): void {
    const slack = WIDEST_GAP * this.map.grid.size;
    this.setWalls(
      this.built.walls.flatMap((wall) => {
        const shares = [opening.from, opening.to].map((end) => shareAlong(wall, end));
        const under = {
          from: pointAlong(wall, Math.min(...shares)),
          to: pointAlong(wall, Math.max(...shares)),
        };
        const isAlong = [under.from, under.to].every((end) => Math.abs(offsetFrom(opening, end)) <= slack);
        if (!isAlong || distance(under.from, under.to) <= 2 * slack) return wall;
        const rest = onlyOnMap(this.map, [
          { from: wall.from, to: under.from },
          { from: under.to, to: wall.to },
        ]);
        return rest.map((part) => ({ id: this.newId(), kind: wall.kind, ...part }));
      }),
    );
  }
}

function build(play: TablePlay, sceneId: string, work: (builder: Builder) => void): void {
  const builder = new Builder(play, sceneId);
  work(builder);
  builder.save();
}

const gmEdit = { who: 'gm', undoTool: 'map' } as const;

export const addWalls = defineCommand({
  type: 'wall.add',
  summary:
    'Draw a chain of walls, windows or doors. A window or a door takes the place of the wall under it.',
  ...gmEdit,
  input: z.object({ ...inScene, kind: kindField.default('wall'), points: pathField(2) }),
  run(play: TablePlay, { sceneId, kind, points }) {
    build(play, sceneId, (builder) => builder.add(kind, segmentsOf(points)));
  },
});

export const setWallKind = defineCommand({
  type: 'wall.setKind',
  summary: 'Turn walls, windows or doors into another of those.',
  ...gmEdit,
  input: z.object({ ...inScene, wallIds: idsField, kind: kindField }),
  run(play: TablePlay, { sceneId, wallIds, kind }) {
    const doors = kind.endsWith('door')
      ? play.records.inScene(doorRecord, sceneId).filter(({ id }) => wallIds.includes(id))
      : [];
    // A door that only becomes secret, or stops being so, is still the same door, and as open or as locked.
    for (const door of doors) play.records.put(doorRecord, { ...door, secret: kind === 'secret-door' });
    const kept = new Set(doors.map(({ id }) => id));
    build(play, sceneId, (builder) =>
      builder.add(kind, builder.remove(wallIds.filter((id) => !kept.has(id)))),
    );
  },
});

export const moveWalls = defineCommand({
  type: 'wall.move',
  summary: 'Move walls, windows and doors `by` so many pixels.',
  ...gmEdit,
  input: z.object({ ...inScene, wallIds: idsField, by: pointSchema }),
  run(play: TablePlay, { sceneId, wallIds, by }) {
    const chosen = new Set(wallIds);
    build(play, sceneId, (builder) =>
      builder.moveEnds((end, id) => (chosen.has(id) ? { x: end.x + by.x, y: end.y + by.y } : end)),
    );
  },
});

export const moveCorner = defineCommand({
  type: 'wall.moveCorner',
  summary: 'Move every end of a wall, window or door that is within half a pixel of `from`.',
  ...gmEdit,
  input: z.object({ ...inScene, from: pointSchema, to: pointSchema }),
  run(play: TablePlay, { sceneId, from, to }) {
    build(play, sceneId, (builder) => builder.moveEnds((end) => (distance(end, from) <= 0.5 ? to : end)));
  },
});

export const splitWall = defineCommand({
  type: 'wall.split',
  summary: 'Give a wall or a window a new corner, which need not be on it.',
  ...gmEdit,
  input: z.object({ ...inScene, wallId: idField(), at: pointSchema }),
  run(play: TablePlay, { sceneId, wallId, at }) {
    build(play, sceneId, (builder) => builder.split(wallId, at));
  },
});

export const removeWalls = defineCommand({
  type: 'wall.remove',
  summary: 'Delete walls, windows and doors.',
  ...gmEdit,
  input: z.object({ ...inScene, wallIds: idsField }),
  run(play: TablePlay, { sceneId, wallIds }) {
    build(play, sceneId, (builder) => builder.remove(wallIds));
  },
});

export const addLight = defineCommand({
  type: 'light.add',
  summary: 'Stand a light on a map. Its `range` is in pixels.',
  ...gmEdit,
  input: pointSchema.extend({ ...inScene, range: lengthField }),
  run(play: TablePlay, { sceneId, ...light }) {
    build(play, sceneId, (builder) => builder.putLight(light));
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
    build(play, sceneId, (builder) => {
      const light = builder.light(lightId);
      const { x = light.x, y = light.y, range = light.range } = wanted;
      builder.putLight({ id: lightId, x, y, range });
    });
  },
});

export const removeLight = defineCommand({
  type: 'light.remove',
  summary: 'Take a light off a map.',
  ...gmEdit,
  input: z.object({ ...inScene, lightId: idField() }),
  run(play: TablePlay, { sceneId, lightId }) {
    build(play, sceneId, (builder) => {
      const light = builder.light(lightId);
      builder.built = { ...builder.built, lights: builder.built.lights.filter((other) => other !== light) };
    });
  },
});
