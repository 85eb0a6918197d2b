import { defineCommand, idField, refuse, wholeField, type Actor } from '@offcuff/rules';
import * as z from 'zod';
import type { Context, Outcome } from '../../core/context';
import type { Rulebook } from '../../core/rulebook';
import { TablePlay } from '../../core/play';
import { Draft } from '../../core/draft';
import type { TableState } from '../../core/table';
import { gridSchema } from './fields';
import { contentsOf, mapOf } from './access';
import { mapId, sceneryId, type Grid, type SceneMap, type Scenery } from './records';
import { newScene, requireRoomForScene } from '../scenes/scenes';
import { gridAfter, stretchOver } from './stretch';

const BLANK_CELL = 70;

type Unplaced<Record> = Omit<Record, 'id' | 'type' | 'sceneId'>;

/** An uploaded map, once its tiles are stored. */
export interface NewMap {
  /** The scene to put it in. Without one, it gets a new scene called `title`. */
  sceneId: string | undefined;
  title: string;
  map: Unplaced<SceneMap>;
  scenery: Unplaced<Scenery> | undefined;
}

/** What can be refused without the file, and so before it has been sent. */
export function requireMapPlace(state: TableState, actor: Actor, sceneId: string | undefined): void {
  if (actor.role !== 'gm') refuse('Only the GM can add a map.', 'forbidden');
  const records = new Draft(state.records);
  if (sceneId === undefined) requireRoomForScene(records);
  else records.get('scene', sceneId);
}

/** The scene and its map arrive in one commit, so a failed upload leaves nothing half made. */
export function addMap(
  state: TableState,
  game: Rulebook,
  actor: Actor,
  { map, scenery, ...place }: NewMap,
  context: Context,
): { outcome: Outcome; answer: { sceneId: string; grid: Grid } } {
  requireMapPlace(state, actor, place.sceneId);
  const play = new TablePlay(state, game, actor, context);
  const sceneId = place.sceneId ?? newScene(play, place.title).id;
  const before = play.records.find('map', mapId(sceneId));
  const after: SceneMap = { id: mapId(sceneId), type: 'map', sceneId, ...map };
  // A file with walls was laid out on its own grid.
  if (before && !scenery) after.grid = gridAfter(before, after);
  play.records.put(after);
  if (scenery) play.records.put({ id: sceneryId(sceneId), type: 'scenery', sceneId, ...scenery });
  else play.records.remove(sceneryId(sceneId));
  if (before) {
    stretchOver(play, before, after);
    play.undo = 'action';
    play.note(`${actor.name} replaced the map of ${play.records.get('scene', sceneId).title}.`, {
      readers: 'gm',
    });
  }
  return { outcome: play.outcome(), answer: { sceneId, grid: after.grid } };
}

export const addBlankMap = defineCommand({
  type: 'map.blank',
  summary: 'Give a scene a blank sheet to draw on.',
  who: 'gm',
  input: z.object({
    sceneId: idField(),
    columns: wholeField('The columns', 1, 200).default(24),
    rows: wholeField('The rows', 1, 200).default(18),
  }),
  run(play: TablePlay, { sceneId, columns, rows }) {
    const { title } = play.records.get('scene', sceneId);
    if (play.records.find('map', mapId(sceneId))) refuse(`${title} already has a map.`);
    play.records.put({
      id: mapId(sceneId),
      type: 'map',
      sceneId,
      width: columns * BLANK_CELL,
      height: rows * BLANK_CELL,
      grid: { kind: 'square', size: BLANK_CELL, x: 0, y: 0, drawn: true },
      tiling: null,
    });
  },
});

export const setGrid = defineCommand({
  type: 'map.setGrid',
  summary: 'Change any part of a map’s grid.',
  who: 'gm',
  input: z.object({ sceneId: idField(), grid: gridSchema.partial() }),
  run(play: TablePlay, { sceneId, grid }) {
    const map = mapOf(play, sceneId);
    play.records.put({ ...map, grid: gridSchema.parse({ ...map.grid, ...grid }) });
  },
});

export const removeMap = defineCommand({
  type: 'map.remove',
  summary: 'Take a map out of its scene, with its tokens, fog and drawings.',
  who: 'gm',
  undo: 'action',
  input: z.object({ sceneId: idField() }),
  run(play: TablePlay, { sceneId }) {
    mapOf(play, sceneId);
    for (const record of contentsOf(play.records, sceneId))
      if (record.type !== 'card') play.records.remove(record.id);
    const { title } = play.records.get('scene', sceneId);
    play.note(`${play.actor.name} removed the map of ${title}.`, { readers: 'gm' });
  },
});
