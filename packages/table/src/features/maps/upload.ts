import { LIMITS, clamp, refuse, type Actor } from '@offcuff/rules';
import { dequal } from 'dequal';
import type { Decision } from '../../core/commit';
import { afterCommand } from '../../core/decide';
import type { Context, TablePlay } from '../../core/play';
import { recordsOf, type TableState } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { sceneRecord } from '../scenes/records';
import { newScene, requireRoomForScene } from '../scenes/scenes';
import { drawingRecord } from './drawings';
import { SHORTEST, type Area, type Grid } from './fields';
import { fogRecord } from './fog';
import type { Point, Segment } from './geometry';
import { NO_SIGHT, mapId, mapRecord, sceneryId, sceneryRecord, type SceneMap, type Scenery } from './map';
import { wallsId } from './sight/layout';
import { forgetIfElsewhere } from './sight/new-picture';
import { buildScenery, doorRecord, wallsRecord } from './sight/walls';
import { tokenRecord } from './token-record';

type Unplaced<Record> = Omit<Record, 'id' | 'type' | 'sceneId'>;

/** An uploaded map, once its tiles are stored. */
export interface NewMap {
  /** The scene to put it in. Without one, it gets a new scene called `title`. */
  sceneId: string | undefined;
  title: string;
  newSceneId?: string | undefined;
  map: Omit<Unplaced<SceneMap>, 'sight'>;
  scenery: Unplaced<Scenery> | undefined;
}

/** What can be refused without the file, and so before it has been sent. */
export function requireMapPlace(state: TableState, actor: Actor, sceneId: string | undefined): void {
  if (actor.role !== 'gm') refuse('Only the GM can add a map.', 'forbidden');
  const records = recordsOf(state);
  if (sceneId === undefined) requireRoomForScene(records);
  else records.get(sceneRecord, sceneId);
}

/** The scene and its map arrive in one commit, so a failed upload leaves nothing half made. */
export function addMap(
  state: TableState,
  game: Rulebook,
  actor: Actor,
  { map, scenery, ...place }: NewMap,
  context: Context,
): { decision: Decision; answer: { sceneId: string; grid: Grid } } {
  requireMapPlace(state, actor, place.sceneId);
  const play = game.play(state, actor, context);
  const sceneId = place.sceneId ?? newScene(play, place.title, '', place.newSceneId).id;
  const before = play.records.find(mapRecord, mapId(sceneId));
  const after: SceneMap = {
    id: mapId(sceneId),
    type: 'map',
    sceneId,
    ...map,
    sight: before?.sight ?? NO_SIGHT,
  };
  // A file with walls was laid out on its own grid.
  if (before && !scenery) after.grid = gridAfter(before, after);
  play.records.put(mapRecord, after);
  if (before) stretchOver(play, before, after);
  if (scenery) {
    const stored: Scenery = { id: sceneryId(sceneId), type: 'scenery', sceneId, ...scenery };
    play.records.put(sceneryRecord, stored);
    // A file with nothing built in it leaves the walls that the GM drew.
    if (Object.values(scenery).some(({ length }) => length > 0)) {
      const old = play.records.find(wallsRecord, wallsId(sceneId));
      buildScenery(play, after, stored);
      if (before && !dequal(before.tiling, after.tiling)) forgetIfElsewhere(play, after, old);
    }
  } else play.records.remove(sceneryId(sceneId));
  if (before) {
    play.undo = 'action';
    play.note(`${actor.name} replaced the map of ${play.records.get(sceneRecord, sceneId).title}.`, {
      readers: 'gm',
    });
  }
  afterCommand(play);
  play.requireRoom();
  return { decision: play.decision(), answer: { sceneId, grid: after.grid } };
}

const { coordinate, gridSize } = LIMITS.stage;

function lengthOf(wanted: number): number {
  return clamp(wanted, SHORTEST, coordinate);
}

/** Pictures are rounded to whole pixels, so sizes that are meant to be the same differ a little. */
function isAbout(size: number, other: number): boolean {
  return Math.abs(size / other - 1) < 0.01;
}

/** The old picture's grid, stretched, unless the new file states cells of another size. A guessed grid is a drawn one. */
function gridAfter({ grid, width, height }: SceneMap, to: SceneMap): Grid {
  const across = to.width / width;
  const down = to.height / height;
  const size = clamp(grid.size * across, gridSize.least, gridSize.most);
  if (!to.grid.drawn && !isAbout(size, to.grid.size)) return to.grid;
  const linedUp = isAbout(size, grid.size * across) && isAbout(size, grid.size * down);
  return {
    kind: grid.kind,
    size,
    x: clamp(grid.x * across, -coordinate, coordinate),
    y: clamp(grid.y * down, -coordinate, coordinate),
    // One that no longer fits is drawn, so that the GM can see that it needs lining up.
    drawn: grid.drawn || !linedUp,
  };
}

/** Keeps all that is on a map over the same part of a picture that has been replaced by one of another size. */
function stretchOver(play: TablePlay, from: SceneMap, to: SceneMap): void {
  const across = to.width / from.width;
  const down = to.height / from.height;
  const moved = ({ x, y }: Point): Point => ({ x: x * across, y: y * down });
  const movedEnds = <One extends Segment>(one: One): One => ({
    ...one,
    from: moved(one.from),
    to: moved(one.to),
  });
  const stretched = (area: Area, covers: boolean): Area => {
    const points = area.points.map(moved);
    // A round brush cannot be stretched, so it errs towards more fog.
    const by = covers ? Math.max(across, down) : Math.min(across, down);
    return area.kind === 'brush'
      ? { ...area, points, radius: lengthOf(area.radius * by) }
      : { ...area, points };
  };

  const { records } = play;
  for (const record of play.partsOf(to.id)) {
    if (tokenRecord.is(record)) {
      const { x, y } = moved(record);
      records.put(tokenRecord, { ...record, x: clamp(x, 0, to.width), y: clamp(y, 0, to.height) });
    } else if (drawingRecord.is(record)) {
      const { mark } = record;
      records.put(drawingRecord, {
        ...record,
        mark: { ...mark, points: mark.points.map(moved), weight: lengthOf(mark.weight * across) },
      });
    } else if (fogRecord.is(record)) {
      const patches = record.patches.map((patch) => ({
        ...patch,
        area: stretched(patch.area, patch.covers),
      }));
      records.put(fogRecord, { ...record, patches });
    } else if (wallsRecord.is(record)) {
      records.put(wallsRecord, {
        ...record,
        walls: record.walls.map(movedEnds),
        furniture: record.furniture.map(movedEnds),
        lights: record.lights.map((light) => ({ ...light, ...moved(light), range: light.range * across })),
      });
    } else if (doorRecord.is(record)) records.put(doorRecord, movedEnds(record));
  }
}
