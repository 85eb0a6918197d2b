import { LIMITS, defineCommand, idField, nameField, refuse, withoutId } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { prepAmong, withNewIds } from '../../core/prep';
import { inOrder, placeBefore, placeInList } from './order';
import { sceneRecord, type Scene } from './records';
import { newScene } from './scenes';

const COPY = ' (copy)';

/** Writes only the scene that moves, until halving the gap between two has left no room. */
function putBefore(play: TablePlay, scene: Scene, beforeId: string | null): void {
  const others = (): Scene[] => inOrder(withoutId(play.records.all(sceneRecord), scene.id));
  const crowded = others().map(placeInList).includes(placeBefore(others(), beforeId));
  for (const [index, other] of (crowded ? others() : []).entries())
    play.records.put(sceneRecord, { ...other, order: index });
  play.records.put(sceneRecord, { ...scene, order: placeBefore(others(), beforeId) });
}

export const moveScene = defineCommand({
  type: 'scene.move',
  summary: 'Put a scene before another in the GM’s list, or with a null `beforeId` last.',
  who: 'gm',
  input: z.object({ sceneId: idField(), beforeId: idField().nullable() }),
  run(play: TablePlay, { sceneId, beforeId }) {
    const scene = play.records.get(sceneRecord, sceneId);
    if (beforeId === sceneId) refuse(`${scene.title} can only go before another scene.`, 'invalid');
    if (beforeId !== null) play.records.get(sceneRecord, beforeId);
    putBefore(play, scene, beforeId);
  },
});

export const fileScenes = defineCommand({
  type: 'scene.setFolder',
  summary: 'Put scenes in a folder, or with null in none. A folder lasts while it has a scene.',
  who: 'gm',
  input: z.object({
    sceneIds: z.array(idField()).min(1).max(LIMITS.records),
    folder: nameField('A folder’s name').nullable(),
  }),
  run(play: TablePlay, { sceneIds, folder }) {
    for (const sceneId of new Set(sceneIds))
      play.records.edit(sceneRecord, sceneId, (scene) => {
        if (folder === null) delete scene.folder;
        else scene.folder = folder;
      });
  },
});

export const duplicateScene = defineCommand({
  type: 'scene.duplicate',
  summary: 'Copy a scene with its notes, cards, map, fog, drawings and tokens, and its foes unharmed.',
  who: 'gm',
  undo: 'action',
  input: z.object({ sceneId: idField() }),
  run(play: TablePlay, { sceneId }) {
    const original = play.records.get(sceneRecord, sceneId);
    const scenes = inOrder(play.records.all(sceneRecord));
    const stem = Array.from(original.title).slice(0, LIMITS.name - COPY.length);
    const { id, since, title } = newScene(play, stem.join('') + COPY);
    putBefore(
      play,
      { ...original, id, since, title, versions: [] },
      scenes[scenes.indexOf(original) + 1]?.id ?? null,
    );
    const parts = prepAmong(play.game, play.partsOf(sceneId), { records: play.records });
    for (const copy of withNewIds(play.game, parts, id, new Map([[sceneId, id]]))) play.records.putAny(copy);
    play.note(`${play.actor.name} duplicated the scene ${original.title}.`, { readers: 'gm', aside: true });
  },
});
