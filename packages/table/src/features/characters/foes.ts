import {
  LIMITS,
  beatsNaming,
  defineCommand,
  idField,
  isSecret,
  listField,
  listed,
  refuse,
  setHidden,
  wholeField,
  type Character,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import type { RecordType } from '../../core/record';
import { sceneOf } from '../../core/record-map';
import { characterRecord } from './record';

const secrecySchema = z.object({ hidden: z.boolean().optional(), numbersHidden: z.boolean().optional() });

/** How new foes come in, whether from a plan or a file. */
export const arrivalFields = {
  count: wholeField('The number of foes', 1, 20).default(1),
  hidden: z.boolean().default(false),
  numbersHidden: z.boolean().default(false),
  sceneId: idField().nullable().default(null),
};

/** Scenes and maps are later features, so this is all that is known of them here. */
const SCENE: RecordType<{ id: string; type: 'scene'; title: string }> = {
  type: 'scene',
  is: (record): record is never => record?.type === 'scene',
};

const MAP: RecordType<{ id: string; type: 'map'; sceneId: string; sight: { mode: string } }> = {
  type: 'map',
  is: (record): record is never => record?.type === 'map',
};

/** A character as it is in a scene, or with null with the whole table. */
export function inScene(play: TablePlay, character: Character, sceneId: string | null): Character {
  if (sceneId !== null) play.records.get(SCENE, sceneId);
  const { sceneId: earlier, ...rest } = character;
  return sceneId === null ? rest : { ...rest, sceneId };
}

/** The names that could be seen beside a foe of some scene. Other scenes' are left out, so a number says nothing of them. */
function namesBeside(play: TablePlay, sceneId: string | undefined, exceptId?: string): Set<string> {
  const beside = (one: Character): boolean =>
    one.id !== exceptId &&
    one.status !== 'shelved' &&
    (sceneId === undefined || one.sceneId === undefined || one.sceneId === sceneId);
  return new Set(play.records.all(characterRecord).flatMap((one) => (beside(one) ? one.name : [])));
}

/** The names in play, and the last number tried after each. One command may name hundreds of foes, all for one scene. */
const naming = new WeakMap<TablePlay, { taken: Set<string>; numbers: Map<string, number> }>();

/** "Goblin", then "Goblin 2", so that the log can tell them apart. */
export function nameInPlay(play: TablePlay, wanted: string, sceneId: string | undefined): string {
  const { taken, numbers } = naming.get(play) ?? {
    taken: namesBeside(play, sceneId),
    numbers: new Map<string, number>(),
  };
  naming.set(play, { taken, numbers });
  const stem = Array.from(wanted.replace(/ \d+$/, ''))
    .slice(0, LIMITS.name - 6)
    .join('');
  const chosen = play.recorder.draw(`name for ${wanted}`, () => {
    let name = wanted;
    for (let number = numbers.get(stem) ?? 2; taken.has(name); numbers.set(stem, ++number))
      name = `${stem} ${number}`;
    return name;
  });
  taken.add(chosen);
  return chosen;
}

export function copyFoe(play: TablePlay, model: Character, status: 'active' | 'shelved'): Character {
  const name = status === 'active' ? nameInPlay(play, model.name, model.sceneId) : model.name;
  const id = play.newId();
  const { unseen, met, wasHidden, ...copied } = status === 'active' ? model : inScene(play, model, null);
  play.records.put(characterRecord, {
    ...copied,
    id,
    since: play.seq,
    name,
    status,
    away: false,
    conditions: [],
  });
  play.edit(id, (copy) => {
    play.game.system.characters.refresh(copy, play.options);
  });
  return play.character(id);
}

export function hasSight(play: TablePlay, sceneId: string): boolean {
  return play.records.inScene(MAP, sceneId).some(({ sight }) => sight.mode !== 'off');
}

/** With sight on, a new foe waits to be seen, since it may be about to be put behind a door. */
function awaitsSight(play: TablePlay, { sceneId, status, hidden }: Character): boolean {
  return sceneId !== undefined && status === 'active' && !hidden && hasSight(play, sceneId);
}

function putUnseen(play: TablePlay, { id }: Character): Character {
  play.records.put(characterRecord, { ...play.character(id), hidden: true, unseen: { hidden: false } });
  return play.character(id);
}

/** Logs a new foe, with any copies of it that came at the same time. */
export function noteArrival(play: TablePlay, first: Character, copies: Character[] = []): void {
  if (awaitsSight(play, first)) {
    for (const one of copies) putUnseen(play, one);
    noteArrival(play, putUnseen(play, first), copies);
    return;
  }
  const [is, appears] = copies.length === 0 ? ['is', 'appears'] : ['are', 'appear'];
  const inPlay = first.hidden ? `${is} waiting out of sight` : appears;
  const names = listed([first, ...copies].map(({ name }) => name));
  play.note(`${names} ${first.status === 'shelved' ? `${is} in the bestiary` : inPlay}.`, {
    about: first,
    beats: beatsNaming('meeting', isSecret(first) ? [] : [first, ...copies]),
  });
}

function foe(play: TablePlay, characterId: string): Character {
  const character = play.character(characterId);
  return character.side === 'foe'
    ? character
    : refuse(`${character.name} is in the party, and that is only for foes.`);
}

export const duplicateFoe = defineCommand({
  type: 'foe.copy',
  summary: 'Put an unharmed copy of a foe in play, or in the bestiary.',
  who: 'gm',
  undo: 'action',
  input: secrecySchema.extend({
    characterId: idField(),
    to: z.enum(['play', 'bestiary']).default('play'),
    count: arrivalFields.count,
    /** In place of the original’s. */
    sceneId: idField().nullable().optional(),
  }),
  run(play: TablePlay, { characterId, to, count, sceneId, ...secrecy }) {
    const original = foe(play, characterId);
    const model = sceneId === undefined ? original : inScene(play, original, sceneId);
    const { hidden = model.unseen?.hidden ?? model.hidden, numbersHidden = model.numbersHidden } = secrecy;
    // A copy that is with the whole table would otherwise give away an original that nobody has seen.
    const waits = original.unseen && model.sceneId === undefined && to === 'play' && !hidden;
    for (let made = 0; made < count; made++) {
      const copy = copyFoe(play, { ...model, hidden, numbersHidden }, to === 'play' ? 'active' : 'shelved');
      noteArrival(play, waits ? putUnseen(play, copy) : copy);
    }
  },
});

export function setFoeSecrecy(
  play: TablePlay,
  characterId: string,
  wanted: z.infer<typeof secrecySchema>,
): void {
  const before = { ...foe(play, characterId) };
  const wasHidden = before.unseen?.hidden ?? before.hidden;
  // A foe with no token cannot be seen, so the GM's word is all that counts.
  const stopsWaiting =
    before.unseen &&
    wanted.hidden !== undefined &&
    !play.partsOf(characterId).some(({ type }) => type === 'token');
  const isAnnounced = stopsWaiting && !wasHidden && !wanted.hidden;
  if (isAnnounced) before.met = true;
  if (stopsWaiting) {
    before.hidden = wasHidden;
    delete before.unseen;
  }
  const { hidden = wasHidden, numbersHidden = before.numbersHidden } = wanted;
  const after = { ...before, numbersHidden };
  setHidden(after, hidden);
  play.records.put(characterRecord, after);
  const appears = after.unseen ? 'will appear when seen' : 'appears';
  if (hidden !== wasHidden || isAnnounced)
    play.note(`${after.name} ${hidden ? 'is hidden' : appears}.`, {
      about: after,
      beats: beatsNaming('meeting', after.hidden ? [] : [after]),
    });
  if (numbersHidden !== before.numbersHidden)
    play.note(`${after.name}’s numbers are ${numbersHidden ? 'hidden' : 'shown'}.`, {
      about: after,
      readers: 'gm',
    });
}

export const hideFoe = defineCommand({
  type: 'character.hide',
  summary: 'Hide or show a foe, or its numbers.',
  who: 'gm',
  undo: 'action',
  input: secrecySchema.extend({ characterId: idField() }),
  run(play: TablePlay, { characterId, ...wanted }) {
    setFoeSecrecy(play, characterId, wanted);
  },
});

/** A foe is in one scene at a time, so it leaves the maps of any other. It takes a number if it meets a namesake. */
export function putInScene(play: TablePlay, character: Character, sceneId: string | null): Character {
  const moved = inScene(play, character, sceneId);
  // Having met it somewhere else does not tell the party that it is here.
  if (sceneId !== null) delete moved.met;
  if (namesBeside(play, moved.sceneId, moved.id).has(moved.name))
    moved.name = nameInPlay(play, moved.name, moved.sceneId);
  play.records.put(characterRecord, moved);
  for (const part of sceneId === null ? [] : play.partsOf(moved.id))
    if ((sceneOf(part) ?? sceneId) !== sceneId) play.records.remove(part.id);
  return moved;
}

export const moveFoes = defineCommand({
  type: 'foe.move',
  summary: 'Put foes in a scene, where they stay, or with a null `sceneId` with the whole table.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterIds: listField('foes', idField()).min(1, 'Choose a foe.'),
    sceneId: idField().nullable(),
  }),
  run(play: TablePlay, { characterIds, sceneId }) {
    for (const characterId of new Set(characterIds)) {
      const before = foe(play, characterId);
      if (before.status === 'shelved') refuse('Put a copy in play first.');
      if ((before.sceneId ?? null) === sceneId) continue;
      const about = putInScene(play, before, sceneId);
      const where =
        sceneId === null ? 'is with the whole table' : `stays in ${play.records.get(SCENE, sceneId).title}`;
      play.note(`${about.name} ${where}.`, { about, readers: 'gm', aside: true });
    }
  },
});
