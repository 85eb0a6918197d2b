import * as z from 'zod';
import { rollMany } from '../../dice/source';
import { idField } from '../../fields';
import { mention } from '../../game/mention';
import type { Roll, RollRules } from '../../game/roll';
import { refuse } from '../../refusal';
import { counted } from '../../words';
import type { WickedGrin } from './game';

const choiceSchema = z.object({ traitId: idField().nullable() });
export type Choice = z.infer<typeof choiceSchema>;
export type Terms = object;
export interface GrinRoll extends Roll {
  hits: number;
  hitsOn: number;
}

export const OUTCOMES = ['Failure', 'Mixed success', 'Full success', 'Critical success'];

export const rolls: RollRules<WickedGrin> = {
  choice: choiceSchema,
  terms: z.object({}),
  usualChoice: (_play, { traits }) => ({ traitId: traits[0]?.id ?? null }),
  describe: () => 'a challenge',
  coverTerms: (terms) => terms,
  check(play, { characterId, choice }) {
    const { traits, name } = play.character(characterId);
    if (choice.traitId !== null && !traits.some(({ id }) => id === choice.traitId))
      refuse(`${name} has no such trait.`);
  },
  throw(play, { characterId, choice }, dice) {
    const character = play.character(characterId);
    const trait = character.traits.find(({ id }) => id === choice.traitId);
    const faces = rollMany(dice.own, trait?.dice ?? 1);
    const hitsOn = trait ? 4 : 6;
    const modifiers = [{ source: trait?.name ?? 'No fitting trait', value: faces.length }];
    const hits = faces.filter((face) => face >= hitsOn).length;
    return {
      own: { who: mention(character), faces, modifiers },
      opposing: null,
      difficulty: null,
      hitsOn,
      hits,
    };
  },
  judge: (roll) => roll,
  settle: () => [],
  cover: (roll) => roll,
  text: ({ own, hits }) =>
    `${own.who.name} rolled ${own.faces.join(', ')}: ${counted(hits, 'hit')}. ${OUTCOMES[Math.min(hits, 3)]}.`,
};
