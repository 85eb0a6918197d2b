import { LIMITS, defineCommand, hashOf, idField, nameField, refuse, withoutId } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import type { StoredRecord } from '../../core/record';
import { characterRecord } from '../characters/record';
import { inOrder, placeBefore, placeInList } from './order';
import { cardRecord, sceneRecord, type Scene } from './records';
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

/** Copies whatever is part of a scene, of any feature. A field that held the id of a part holds that of its copy. */
function copyParts(play: TablePlay, fromId: string, toId: string): void {
  const parts = play.partsOf(fromId).filter((part) => !play.game.recordKind(part.type).fromPlay);
  const ids = new Map<unknown, string>([[fromId, toId]]);
  const copied = (part: StoredRecord): StoredRecord => ({
    ...part,
    ...Object.fromEntries(
      Object.entries(part).flatMap(([key, value]) =>
        /^id$|Id$/.test(key) && ids.has(value) ? [[key, ids.get(value)]] : [],
      ),
    ),
  });
  // Each id follows from its original's, so that a replay with fewer parts gives the rest the same ones.
  for (const part of parts) {
    const due = play.game.recordKind(part.type).idOf?.(copied(part));
    ids.set(part.id, due ?? hashOf(`${toId} ${part.id}`).slice(0, 20));
  }
  for (const copy of parts.map(copied)) {
    if (cardRecord.is(copy)) delete copy.keptBy;
    play.records.putAny(copy);
    if (characterRecord.is(copy))
      play.edit(copy.id, (foe) => {
        play.game.system.characters.refresh(foe, play.options);
      });
  }
}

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
    copyParts(play, sceneId, id);
    play.note(`${play.actor.name} duplicated the scene ${original.title}.`, { readers: 'gm', aside: true });
  },
});
