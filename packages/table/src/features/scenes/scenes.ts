import { LIMITS, defineCommand, idField, nameField, refuse, textField, type EntryKind } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import type { Draft } from '../../core/draft';
import { contentsOf } from '../maps/access';
import type { Scene } from '../maps/records';

export function requireRoomForScene(records: Draft): void {
  if (records.all('scene').length >= LIMITS.stage.scenes)
    refuse(`A table can hold ${LIMITS.stage.scenes} scenes. Delete one first.`, 'limit');
}

export const sceneEntry: EntryKind<{ title: string }, 'scene'> = {
  kind: 'scene',
  text: ({ title }) => `New scene: ${title}`,
};

/** How the line ends that says no scene is showing. A recap looks for it. */
export const STAGE_CLEARED = 'cleared the stage.';

function clearStage(play: TablePlay): void {
  play.records.put({ ...play.table, shownSceneId: null });
  play.note(`${play.actor.name} ${STAGE_CLEARED}`, { readers: 'stage' });
}

export function newScene(play: TablePlay, title: string, text = ''): Scene {
  requireRoomForScene(play.records);
  const scene: Scene = {
    id: play.newId(),
    type: 'scene',
    since: play.seq,
    title,
    text,
    picture: null,
    versions: [],
  };
  play.records.put(scene);
  return scene;
}

export const createScene = defineCommand({
  type: 'scene.create',
  summary: 'Start a scene, which only the GM sees until it is shown.',
  who: 'gm',
  input: z.object({ title: nameField('A title'), text: textField('A description', LIMITS.note).default('') }),
  run(play: TablePlay, { title, text }) {
    newScene(play, title, text);
  },
});

export const showScene = defineCommand({
  type: 'scene.show',
  summary: 'Show a scene to the table, or with null clear the stage.',
  who: 'gm',
  undo: 'action',
  input: z.object({ sceneId: idField().nullable() }),
  run(play: TablePlay, { sceneId }) {
    const scene = sceneId === null ? undefined : play.records.get('scene', sceneId);
    if (play.table.shownSceneId === sceneId) return;
    if (!scene) {
      clearStage(play);
      return;
    }
    play.records.put({ ...play.table, shownSceneId: sceneId });
    play.log(sceneEntry, { title: scene.title }, { readers: 'stage' });
  },
});

export const setScenePicture = defineCommand({
  type: 'scene.setPicture',
  summary: 'Give a scene an uploaded picture, or with null take it away.',
  who: 'gm',
  input: z.object({ sceneId: idField(), picture: idField().nullable() }),
  run(play: TablePlay, { sceneId, picture }) {
    play.records.put({ ...play.records.get('scene', sceneId), picture });
  },
});

export const deleteScene = defineCommand({
  type: 'scene.delete',
  summary: 'Delete a scene with its cards and its map.',
  who: 'gm',
  undo: 'action',
  input: z.object({ sceneId: idField() }),
  run(play: TablePlay, { sceneId }) {
    const { title } = play.records.get('scene', sceneId);
    if (play.table.shownSceneId === sceneId) clearStage(play);
    for (const { id } of contentsOf(play.records, sceneId)) play.records.remove(id);
    play.records.remove(sceneId);
    play.note(`${play.actor.name} deleted the scene ${title}.`, { readers: 'gm' });
  },
});
