import * as z from 'zod';
import type { NamedNumber } from '../../dice/notation/values';
import { idField, listField, nameField, phraseField, wholeField } from '../../fields';
import { atStake, fact, type Fact } from '../../game/character';
import { best, byId } from '../../lists';
import { refuse } from '../../refusal';
import { allows, type Options } from './options';

export const MOST_DICE = 99;
export const MOST_XP = 9_999;
export const MOST_COIN = 999_999_999;
export const XP_PER_DIE = 6;
export const PLAYER_CAP = 6;
export const GEAR = { whole: 'In order', worn: 'One die less', half: 'Half dice', lost: 'Unusable' } as const;

const GEAR_IN_THE_LOG = {
  whole: 'in order',
  worn: 'damaged (one die less)',
  half: 'damaged (half dice)',
  lost: 'unusable',
};

const traitSchema = z.object({
  id: idField(),
  name: nameField('A trait'),
  rating: wholeField('A rating', 1, MOST_DICE),
  dice: wholeField('Current dice', 0, MOST_DICE),
  specialty: phraseField('A specialty').optional(),
  gear: z.enum(['whole', 'worn', 'half', 'lost']).default('whole'),
  /** How many of its missing dice were pumped away, not lost to harm. */
  pumped: wholeField('Pumped dice', 0, MOST_DICE).default(0),
  /** It was harm that took it to 0. */
  fallen: z.boolean().default(false),
});

const stockSchema = z.object({
  left: wholeField('What is left', 0, MOST_DICE),
  most: wholeField('The most', 0, MOST_DICE),
});

export const sheetSchema = z.object({
  traits: listField('traits', traitSchema),
  sidekicks: listField('sidekicks', traitSchema),
  luckyShots: stockSchema,
  quest: phraseField('A quest'),
  questingDice: stockSchema,
  reserve: wholeField('Reserved dice', 0, MOST_DICE),
  xp: wholeField('Experience', 0, MOST_XP),
  coin: wholeField('Coin', 0, MOST_COIN),
  /** Its treasure has been found. */
  looted: z.boolean(),
});

export type Trait = z.infer<typeof traitSchema>;
export type Sheet = z.infer<typeof sheetSchema>;

export function newTrait(
  id: string,
  { name, rating, specialty }: Pick<Trait, 'name' | 'rating' | 'specialty'>,
): Trait {
  return {
    id,
    name,
    rating,
    dice: rating,
    ...(specialty && { specialty }),
    gear: 'whole',
    pumped: 0,
    fallen: false,
  };
}

/** A sidekick rolls, is harmed and advances exactly as a trait does. */
export function allTraits({ traits, sidekicks }: Sheet): Trait[] {
  return [...traits, ...sidekicks];
}

/** Sidekicks stay on the sheet when they are switched off, but out of play. */
export function traitsInPlay(sheet: Sheet, options: Options): Trait[] {
  return allows(options, 'sidekicks') ? allTraits(sheet) : sheet.traits;
}

export function traitOf(sheet: Sheet, id: string): Trait {
  return byId(allTraits(sheet), id) ?? refuse('That trait is no longer on the sheet.', 'not-found');
}

export function usableDice({ dice, gear }: Trait): number {
  return { whole: dice, worn: Math.max(0, dice - 1), half: Math.ceil(dice / 2), lost: 0 }[gear];
}

export function bestTrait({ traits }: Sheet): Trait | undefined {
  return best(
    traits.filter((trait) => usableDice(trait) > 0),
    usableDice,
  );
}

export function harmOf({ rating, dice, pumped }: Trait): number {
  return rating - dice - pumped;
}

export function lastingHarm(sheet: Sheet): string[] {
  const hurt = allTraits(sheet).filter((trait) => harmOf(trait) > 0);
  return hurt.map(({ name, dice, rating }) => `${name} down to ${dice} of ${rating}`);
}

export function isBeaten({ traits }: Sheet): boolean {
  return traits.some(({ fallen }) => fallen);
}

export function mend(sheet: Sheet): void {
  for (const trait of allTraits(sheet)) {
    trait.dice = Math.min(trait.dice, trait.rating);
    trait.pumped = Math.min(trait.pumped, trait.rating - trait.dice);
    trait.fallen = trait.dice === 0 && (trait.fallen || trait.pumped === 0);
  }
  for (const stock of [sheet.luckyShots, sheet.questingDice]) stock.most = Math.max(stock.most, stock.left);
}

/** Like `mend`, but if an edit lowered a stock's `most`, that stands and what is left is lowered to match. */
export function mendEdit(sheet: Sheet, before: Sheet = sheet): void {
  for (const key of ['luckyShots', 'questingDice'] as const) {
    const stock = sheet[key];
    if (stock.most < before[key].most) stock.left = Math.min(stock.left, stock.most);
  }
  mend(sheet);
}

export function rest(sheet: Sheet): void {
  for (const trait of allTraits(sheet))
    Object.assign(trait, { dice: trait.rating, pumped: 0, fallen: false });
}

export function refill({ luckyShots, questingDice }: Sheet): void {
  for (const stock of [luckyShots, questingDice]) stock.left = stock.most;
}

/** A trait stands for the dice that it has now. */
export function numbers(sheet: Sheet, { options }: { options: Options }): NamedNumber[] {
  return traitsInPlay(sheet, options).map((trait) => ({ label: trait.name, value: usableDice(trait) }));
}

export function facts(sheet: Sheet): Fact[] {
  const { luckyShots, questingDice } = sheet;

  return [
    ...allTraits(sheet).flatMap(({ id, name, rating, dice, specialty, gear }) => [
      atStake('thing', fact('trait', name, `${id} name`)),
      fact(name, `${dice}/${rating}`, id),
      ...(specialty ? [fact('specialty', specialty, `${id} specialty`)] : []),
      { ...fact(`${name}’s gear`, GEAR_IN_THE_LOG[gear], `${id} gear`), incidental: true as const },
    ]),
    fact('lucky shots', `${luckyShots.left}/${luckyShots.most}`),
    fact('quest', sheet.quest || 'none'),
    fact('questing dice', `${questingDice.left}/${questingDice.most}`),
    fact('reserved dice', sheet.reserve),
    atStake('amount', fact('xp', sheet.xp)),
    atStake('amount', fact('coin', sheet.coin)),
  ];
}
