import * as z from 'zod';
import { sum } from '../../arithmetic';
import { rollMany } from '../../dice/source';
import { idField, phraseField } from '../../fields';
import { isSecret } from '../../game/character';
import { defineCommand } from '../../game/command';
import type { EntryKind } from '../../game/entry';
import { mention, type Mention } from '../../game/mention';
import { byId, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import type { GrinPlay } from './game';
import { temperamentOf } from './temperament-scale';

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
