import * as z from 'zod';
import { sum } from '../../arithmetic';
import { rollMany } from '../../dice/source';
import { facesThrow, type Throw } from '../../dice/throws';
import { idField, phraseField } from '../../fields';
import { isSecret } from '../../game/character';
import { defineCommand } from '../../game/command';
import { defineEntry } from '../../game/entry';
import { mention, mentionSchema } from '../../game/mention';
import { byId, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import type { GrinPlay } from './game';

export interface Temperament {
  name: string;
  behaviour: string;
}

export function temperamentOf(total: number): Temperament {
  if (total <= 2) return { name: 'Hostile', behaviour: 'Works to hinder the party' };
  if (total <= 5) return { name: 'Wary', behaviour: 'Helps only if given a reason' };
  if (total <= 8) return { name: 'Undecided', behaviour: 'Curious, could go either way' };
  if (total <= 11) return { name: 'Friendly', behaviour: 'Helps when it costs nothing' };
  return { name: 'Helpful', behaviour: 'Helps even at a cost' };
}

const temperamentRollSchema = z.object({ who: mentionSchema, faces: z.array(z.int()) });

export type TemperamentRoll = z.infer<typeof temperamentRollSchema>;

export function temperamentThrows({ who, faces }: TemperamentRoll): Throw[] {
  return [facesThrow(6, faces, who)];
}

export const temperamentEntry = defineEntry({
  kind: 'wicked-grin.temperament',
  schema: temperamentRollSchema,
  isRoll: true,
  throws: temperamentThrows,
  text({ who, faces }) {
    const { name, behaviour } = temperamentOf(sum(faces));
    return `Temperament of ${who.name}: ${faces.join(' + ')} = ${sum(faces)}. ${name}. ${behaviour}.`;
  },
});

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
