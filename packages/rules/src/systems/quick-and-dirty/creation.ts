import * as z from 'zod';
import { sum } from '../../arithmetic';
import { listField, nameField, phraseField, wholeField } from '../../fields';
import { counted, isSameName, listed } from '../../words';
import type { Options } from './options';
import { MOST_PLUSSES, newTrait, type Sheet } from './sheet';

const CLASS_WORDS = 3;

export const planSchema = z.object({
  class: phraseField('A class').default(''),
  traits: listField(
    'traits',
    z.object({
      name: nameField('A trait’s name'),
      plus: wholeField('Plusses', 1, MOST_PLUSSES).default(1),
      item: z.boolean().default(false),
    }),
  ).min(1, 'A character needs at least one trait.'),
  weaknesses: listField('weaknesses', nameField('A weakness')).default([]),
});

export type Plan = z.infer<typeof planSchema>;

export function traitsLeft({ traits }: Plan, { traitCount }: Options): number {
  return traitCount - sum(traits.map(({ plus }) => plus));
}

export function planProblems(plan: Plan, options: Options): string[] {
  const left = traitsLeft(plan, options);
  const words = plan.class.split(/\s+/).filter(Boolean).length;
  const twice = plan.traits.find((trait) =>
    plan.traits.some((other) => other !== trait && isSameName(other.name, trait.name)),
  );
  const repeated = plan.weaknesses.find((name, index) =>
    plan.weaknesses.slice(index + 1).some((other) => isSameName(other, name)),
  );
  return [
    twice !== undefined && `${twice.name} is there twice. Give it another plus instead.`,
    (words < 1 || words > CLASS_WORDS) && 'A class is one to three words, such as Pirate Cook.',
    left !== 0 &&
      `A new character has ${counted(options.traitCount, 'trait')}, each extra plus counting as one: this is ${Math.abs(left)} ${left > 0 ? 'under' : 'over'}.`,
    (plan.weaknesses.length < 1 || plan.weaknesses.length > 2) &&
      'A character has one or two weaknesses or oddities.',
    repeated !== undefined && `${repeated} is there twice. Change one weakness, or leave it out.`,
  ].filter((problem) => problem !== false);
}

export function itemsToApprove({ traits }: Plan): string[] {
  const items = traits.filter(({ item }) => item).map(({ name }) => name);
  return items.length > 0 ? [`An item counts as a trait only if the GM agrees: ${listed(items)}.`] : [];
}

export function buildSheet(plan: Plan, newId: () => string): Sheet {
  return {
    class: plan.class,
    traits: plan.traits.map(({ name, plus, item }) => newTrait(newId(), name, plus, item)),
    weaknesses: plan.weaknesses.map((name) => ({ id: newId(), name })),
    defence: null,
    losses: null,
    defeated: false,
    growth: 0,
  };
}

export function planOf(sheet: Sheet): Plan {
  return {
    class: sheet.class,
    traits: sheet.traits.map(({ name, plus, item }) => ({ name, plus, item })),
    weaknesses: sheet.weaknesses.map(({ name }) => name),
  };
}

/** A foe comes with standing orders, so that running one raises no prompts: its first trait defends, and goes last. */
export function readyFoe(sheet: Sheet): void {
  for (const trait of sheet.traits) Object.assign(trait, { damage: 0, used: false });
  sheet.defeated = sheet.traits.length === 0;
  sheet.defence ??= sheet.traits.slice(0, 1).map(({ id }) => id);
  sheet.losses ??= [];
}
