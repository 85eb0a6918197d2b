import * as z from 'zod';
import { idField, listField, phraseField, wholeField } from '../../fields';
import { MOST_DICE } from './sheet';

export const DIFFICULTIES = [
  { dice: 2, name: 'Easy' },
  { dice: 4, name: 'Challenging' },
  { dice: 6, name: 'Difficult' },
  { dice: 8, name: 'Hard' },
  { dice: 10, name: 'Legendary' },
] as const;

export const choiceSchema = z.object({
  /** A trait or a sidekick. Null when no trait fits. */
  traitId: idField().nullable(),
  specialty: z.boolean().default(false),
  pump: z
    .object({
      traitId: idField(),
      dice: wholeField('Pumped dice', 1, MOST_DICE),
      how: phraseField('How it helps').default(''),
    })
    .nullable()
    .default(null),
  luckyShots: wholeField('Lucky shots', 0, MOST_DICE).default(0),
  questingDice: wholeField('Questing dice', 0, MOST_DICE).default(0),
  /** The character's own sidekicks, teaming up. */
  sidekickIds: listField('sidekicks', idField()).default([]),
});

export type Choice = z.infer<typeof choiceSchema>;

export function plainChoice(traitId: string | null): Choice {
  return { traitId, specialty: false, pump: null, luckyShots: 0, questingDice: 0, sidekickIds: [] };
}

export const termsSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('challenge') }),
  z.object({
    kind: z.literal('obstacle'),
    name: phraseField('An obstacle').default(''),
    /** Null only where it is hidden from the reader. */
    dice: wholeField('Opposition dice', 1, MOST_DICE).nullable(),
  }),
  z.object({
    kind: z.literal('contest'),
    characterId: idField(),
    traitId: idField().nullable().default(null),
  }),
  z.object({ kind: z.literal('conflict'), characterId: idField() }),
]);

export type Terms = z.infer<typeof termsSchema>;

export function describeTerms(terms: Terms): string {
  if (terms.kind === 'obstacle') return terms.name ? `a contest against ${terms.name}` : 'a contest';
  return { challenge: 'a challenge', contest: 'a contest', conflict: 'a round of the conflict' }[terms.kind];
}

export function coverTerms(terms: Terms): Terms {
  if (terms.kind === 'obstacle') return { ...terms, dice: null };
  return terms.kind === 'contest' ? { ...terms, traitId: null } : terms;
}
