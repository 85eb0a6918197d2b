import * as z from 'zod';
import { sum } from '../../arithmetic';
import { listField, nameField, phraseField, wholeField } from '../../fields';
import { counted, diceCount } from '../../words';
import { allows, switchedOff, type Extra, type Options } from './options';
import { MOST_DICE, newTrait, type Sheet } from './sheet';

export const CREATION_DICE = 10;
export const CREATION_CAP = 4;
export const SHOTS_PER_DIE = 3;
export const QUESTING_PER_DIE = 5;

export const planSchema = z.object({
  traits: listField(
    'traits',
    z.object({
      name: nameField('A trait’s name'),
      rating: wholeField('A rating', 1, MOST_DICE),
      specialty: phraseField('A specialty').optional(),
    }),
  ).min(1, 'A character needs at least one trait.'),
  sidekicks: listField(
    'sidekicks',
    z.object({ name: nameField('A sidekick’s name'), rating: wholeField('A rating', 1, MOST_DICE) }),
  ).default([]),
  luckyShots: wholeField('Lucky shots', 0, MOST_DICE).default(0),
  quest: phraseField('A quest').default(''),
  questingDice: wholeField('Questing dice', 0, MOST_DICE).default(0),
  reserve: wholeField('Reserved dice', 0, MOST_DICE).default(0),
});

export type Plan = z.infer<typeof planSchema>;

export function planWith(parts: Partial<Plan>): Plan {
  return { traits: [], sidekicks: [], luckyShots: 0, quest: '', questingDice: 0, reserve: 0, ...parts };
}

export function diceLeft({ traits, sidekicks, luckyShots, questingDice, reserve }: Plan): number {
  const bought = Math.ceil(luckyShots / SHOTS_PER_DIE) + Math.ceil(questingDice / QUESTING_PER_DIE);
  return CREATION_DICE - sum([...traits, ...sidekicks].map(({ rating }) => rating)) - bought - reserve;
}

/** Where the creation dice that are not in traits or sidekicks went. */
export function purchases({ luckyShots, quest, questingDice, reserve }: Plan): string[] {
  return [
    luckyShots > 0 && `${counted(luckyShots, 'lucky shot')} (${Math.ceil(luckyShots / SHOTS_PER_DIE)})`,
    questingDice > 0 && `Quest: ${quest || 'unnamed'} (${Math.ceil(questingDice / QUESTING_PER_DIE)})`,
    reserve > 0 && `In reserve (${reserve})`,
  ].filter((purchase) => purchase !== false);
}

export function planProblems(plan: Plan, options: Options): string[] {
  const left = diceLeft(plan);
  const specialties = plan.traits.filter(({ specialty }) => specialty).length;
  const used: [Extra, number][] = [
    ['blankSlate', plan.reserve],
    ['luckyShots', plan.luckyShots],
    ['questingDice', plan.questingDice],
    ['sidekicks', plan.sidekicks.length],
    ['specialties', specialties],
  ];
  return [
    left !== 0 &&
      `A new character spends exactly ${CREATION_DICE} dice: this is ${diceCount(Math.abs(left))} ${left > 0 ? 'under' : 'over'}.`,
    ...[...plan.traits, ...plan.sidekicks].map(
      ({ name, rating }) =>
        rating > CREATION_CAP && `${name} has ${rating} dice, and can start with at most ${CREATION_CAP}.`,
    ),
    ...used.map(([extra, count]) => count > 0 && !allows(options, extra) && switchedOff(extra)),
    plan.reserve > options.reserveLimit &&
      `At most ${diceCount(options.reserveLimit)} can be kept in reserve.`,
    plan.questingDice > 0 && !plan.quest.trim() && 'Questing dice need a quest to go with them.',
    specialties > 1 && options.specialtyLimit === 'character' && 'A character has only one specialty.',
  ].filter((problem) => problem !== false);
}

export function buildSheet(plan: Plan, newId: () => string): Sheet {
  return {
    traits: plan.traits.map((trait) => newTrait(newId(), trait)),
    sidekicks: plan.sidekicks.map((sidekick) => newTrait(newId(), sidekick)),
    luckyShots: { left: plan.luckyShots, most: plan.luckyShots },
    quest: plan.quest,
    questingDice: { left: plan.questingDice, most: plan.questingDice },
    reserve: plan.reserve,
    xp: 0,
    coin: 0,
    looted: false,
  };
}

export function planOf({ traits, sidekicks, luckyShots, quest, questingDice, reserve }: Sheet): Plan {
  return {
    traits: traits.map(({ name, rating, specialty }) => ({ name, rating, ...(specialty && { specialty }) })),
    sidekicks: sidekicks.map(({ name, rating }) => ({ name, rating })),
    luckyShots: luckyShots.most,
    quest,
    questingDice: questingDice.most,
    reserve,
  };
}
