import * as z from 'zod';
import { sum } from '../../arithmetic';
import { listField, nameField, wholeField } from '../../fields';
import { diceCount } from '../../words';

export const CREATION_DICE = 10;
export const CREATION_CAP = 4;

export const planSchema = z.object({
  traits: listField(
    'traits',
    z.object({ name: nameField('A trait'), rating: wholeField('A rating', 1, 99) }),
  ),
});

export type Plan = z.infer<typeof planSchema>;

export function diceLeft(plan: Plan): number {
  return CREATION_DICE - sum(plan.traits.map(({ rating }) => rating));
}

export function planProblems(plan: Plan): string[] {
  const left = diceLeft(plan);
  const problems = plan.traits
    .filter(({ rating }) => rating > CREATION_CAP)
    .map(
      ({ name, rating }) => `${name} has ${rating} dice, and a new trait can have at most ${CREATION_CAP}.`,
    );
  if (left !== 0)
    problems.push(
      `A new character spends exactly ${CREATION_DICE} dice: this is ${diceCount(Math.abs(left))} ${left > 0 ? 'under' : 'over'}.`,
    );
  return problems;
}
