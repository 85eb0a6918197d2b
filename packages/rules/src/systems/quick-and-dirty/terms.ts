import * as z from 'zod';
import { idField, listField, wholeField } from '../../fields';
import type { Modifier } from '../../game/roll';
import { refuse } from '../../refusal';
import { bonusOf, traitOf, type Sheet } from './sheet';

export const ORDINARY = 8;
export const TARGETS = [
  { target: ORDINARY, name: 'Ordinary' },
  { target: 10, name: 'Very difficult' },
  { target: 12, name: 'Nearly impossible' },
] as const;
export const OUT_OF_CLASS = { source: 'Outside the class', value: -2 } as const;

export const choiceSchema = z.object({
  traitIds: listField('traits', idField()).default([]),
  /** Used for a defence or an order roll, whose terms have no `outOfClass` of their own. */
  outOfClass: z.boolean().default(false),
});

const outOfClass = z.boolean().default(false);
/** Null only where it is hidden from the reader. */
const target = wholeField('A target', 2, 99).nullable().default(ORDINARY);

export const termsSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('task'), target, outOfClass }),
  /** Healing a trait, or repairing an item. */
  z.object({
    kind: z.literal('mend'),
    target,
    outOfClass,
    characterId: idField(),
    traitId: idField(),
    repair: z.boolean().default(false),
  }),
  z.object({ kind: z.literal('attack'), characterId: idField(), outOfClass }),
  z.object({ kind: z.literal('order') }),
  z.object({ kind: z.literal('defence') }),
]);

export type Choice = z.infer<typeof choiceSchema>;
export type Terms = z.infer<typeof termsSchema>;

export function describeTerms(terms: Terms): string {
  if (terms.kind === 'mend') return terms.repair ? 'a repair' : 'healing';
  return {
    task: 'a task',
    attack: 'an attack',
    order: 'their place in the order',
    defence: 'a defence',
  }[terms.kind];
}

/** What a claim adds to the dice. Refuses a damaged trait, and mending with none unless the GM called for it. */
export function modifiersOf(sheet: Sheet, choice: Choice, terms: Terms, called = false): Modifier[] {
  if (terms.kind === 'mend' && !called && choice.traitIds.length === 0)
    refuse(`Pick the trait that does the ${terms.repair ? 'repair' : 'healing'}.`);
  const traits = [...new Set(choice.traitIds)].map((id): Modifier => {
    const trait = traitOf(sheet, id);
    if (bonusOf(trait) === 0) refuse(`${trait.name} is damaged, and adds nothing until it is restored.`);
    return { source: trait.name, value: bonusOf(trait) };
  });
  const penalised = choice.outOfClass || ('outOfClass' in terms && terms.outOfClass);
  return penalised ? [...traits, { ...OUT_OF_CLASS }] : traits;
}
