import * as z from 'zod';
import { sum } from '../../arithmetic';
import { rollMany } from '../../dice/source';
import { idField, listField, nameField, phraseField, textField } from '../../fields';
import { isSecret } from '../../game/character';
import { defineCommand } from '../../game/command';
import type { EntryKind } from '../../game/entry';
import { mention, type Mention } from '../../game/mention';
import { definePrompt } from '../../game/prompt';
import { LIMITS } from '../../limits';
import { byId, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import { listed } from '../../words';
import type { GrinPlay } from './game';
import { temperamentOf } from './temperaments';

export interface Mood {
  who: Mention;
  faces: number[];
}

export const temperamentEntry: EntryKind<Mood, 'wicked-grin.temperament'> = {
  kind: 'wicked-grin.temperament',
  text({ who, faces }) {
    const { name, behaviour } = temperamentOf(sum(faces));
    return `Temperament of ${who.name}: ${faces.join(' + ')} = ${sum(faces)}. ${name}. ${behaviour}.`;
  },
};

export const rollTemperament = defineCommand({
  type: 'wicked-grin.temperament.roll',
  summary: 'Roll how a creature takes to the party. With a `characterId`, the result is pinned on it.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterId: idField().optional(),
    name: phraseField('A name').default(''),
    hidden: z.boolean().default(true),
  }),
  run(play: GrinPlay, { characterId, name, hidden }) {
    const character = characterId === undefined ? undefined : play.character(characterId);
    const readers = hidden || (character && isSecret(character)) ? 'gm' : 'public';
    const faces = rollMany(play.dice(readers), 2);
    const who = character ? mention(character) : { characterId: null, name: name || 'a stranger' };
    play.log(temperamentEntry, { who, faces }, { readers });
    if (!character) return;
    play.editBoard((board) => {
      board.temperaments = [
        ...withoutId(board.temperaments, character.id),
        { id: character.id, total: sum(faces), hidden },
      ];
    });
  },
});

export const pinTemperament = defineCommand({
  type: 'wicked-grin.temperament.pin',
  summary: 'Show, hide or remove the temperament pinned on a creature.',
  who: 'gm',
  undo: 'action',
  input: z.object({ characterId: idField(), to: z.enum(['shown', 'hidden', 'removed']) }),
  run(play: GrinPlay, { characterId, to }) {
    const character = play.character(characterId);
    const pinned =
      byId(play.board.temperaments, characterId) ?? refuse(`${character.name} has no temperament yet.`);
    play.editBoard((board) => {
      const kept = to === 'removed' ? [] : [{ ...pinned, hidden: to === 'hidden' }];
      board.temperaments = board.temperaments.flatMap((one) => (one.id === characterId ? kept : one));
    });
    if (to === 'shown')
      play.note(`${character.name} is ${temperamentOf(pinned.total).name.toLowerCase()}.`, {
        about: character,
      });
    else play.note(`${character.name}’s temperament is ${to}.`, { readers: 'gm' });
  },
});

export interface Gossip {
  moods: { name: string; total: number }[];
}

export const rumourPrompt = definePrompt({
  kind: 'wicked-grin.rumour',
  answer: z.object({ text: textField('A rumour', LIMITS.message).trim() }),
  title: (_gossip: Gossip) => 'What would explain such odd behaviour?',
  waiting: () => null,
  fallback: () => ({ text: '' }),
  run(play: GrinPlay, { moods }, { text }) {
    const about = listed(moods.map(({ name }) => name));
    const plain = `${listed(moods.map(({ name, total }) => `${name} is oddly ${temperamentOf(total).name.toLowerCase()}`))} lately.`;
    play.editBoard(({ rumours }) =>
      rumours.push({ id: play.newId(), about, text: text || plain, revealed: false }),
    );
    play.note(`A rumour about ${about} is ready to be revealed.`, { readers: 'gm' });
  },
});

export const startRumour = defineCommand({
  type: 'wicked-grin.rumour.start',
  summary: 'Roll a secret temperament for each name, and ask the GM what explains it.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    names: listField('names', nameField()).min(1, 'Name someone for the rumour to be about.'),
  }),
  run(play: GrinPlay, { names }) {
    if (play.board.rumours.length >= LIMITS.listItems)
      refuse(`A table keeps at most ${LIMITS.listItems} rumours. Forget one first.`, 'limit');
    const moods = names.map((name) => {
      const faces = rollMany(play.dice('gm'), 2);
      play.log(temperamentEntry, { who: { characterId: null, name }, faces }, { readers: 'gm' });
      return { name, total: sum(faces) };
    });
    play.ask(rumourPrompt, { gm: true }, { moods });
  },
});

export const tellRumour = defineCommand({
  type: 'wicked-grin.rumour.tell',
  summary: 'Reveal a rumour to the table, or forget it.',
  who: 'gm',
  undo: 'action',
  input: z.object({ rumourId: idField(), forget: z.boolean().default(false) }),
  run(play: GrinPlay, { rumourId, forget }) {
    const rumour =
      byId(play.board.rumours, rumourId) ?? refuse('That rumour has been forgotten.', 'not-found');
    play.editBoard((board) => {
      board.rumours = board.rumours.flatMap((one) =>
        one.id !== rumourId ? one : forget ? [] : { ...one, revealed: true },
      );
    });
    if (forget) play.note(`The rumour about ${rumour.about} is forgotten.`, { readers: 'gm' });
    else play.note(`Rumour has it: ${rumour.text}`);
  },
});
