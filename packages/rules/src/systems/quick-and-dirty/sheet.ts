import * as z from 'zod';
import type { NamedNumber } from '../../dice/notation/values';
import { idField, listField, nameField, phraseField, wholeField } from '../../fields';
import { atStake, fact, type Fact } from '../../game/character';
import { byId } from '../../lists';
import { refuse } from '../../refusal';

export const MOST_PLUSSES = 99;
export const MOST_GROWTH = 99;

const traitSchema = z.object({
  id: idField(),
  name: nameField('A trait'),
  plus: wholeField('Plusses', 1, MOST_PLUSSES).default(1),
  /** How many of its plusses are lost. */
  damage: wholeField('Damage', 0, MOST_PLUSSES).default(0),
  item: z.boolean().default(false),
  /** Added to a roll in this game session. */
  used: z.boolean().default(false),
  /** It went unused in the last game session, so it can be exchanged. */
  exchangeable: z.boolean().default(false),
});

export const sheetSchema = z.object({
  class: phraseField('A class'),
  traits: listField('traits', traitSchema),
  weaknesses: listField('weaknesses', z.object({ id: idField(), name: nameField('A weakness') })),
  /** The traits that answer any attack. Null to be asked each time. */
  defence: z.array(idField()).nullable(),
  /** The order to lose traits in, before the rest from the bottom up. Null to be asked each time. */
  losses: z.array(idField()).nullable(),
  defeated: z.boolean(),
  /** New traits that the GM has granted and the player has yet to name. */
  growth: wholeField('New traits', 0, MOST_GROWTH),
});

export type Trait = z.infer<typeof traitSchema>;
export type Sheet = z.infer<typeof sheetSchema>;

export function newTrait(id: string, name: string, plus = 1, item = false): Trait {
  return { id, name, plus, damage: 0, item, used: false, exchangeable: false };
}

export function traitOf({ traits }: Sheet, id: string): Trait {
  return byId(traits, id) ?? refuse('That trait is no longer on the sheet.', 'not-found');
}

export function bonusOf({ plus, damage }: Trait): number {
  return plus - damage;
}

export function standingTraits({ traits }: Sheet): Trait[] {
  return traits.filter((trait) => bonusOf(trait) > 0);
}

/** Its standing traits, the first to be lost first. */
export function lossOrder(sheet: Sheet): Trait[] {
  const standing = standingTraits(sheet);
  const named = (sheet.losses ?? []).flatMap((id) => byId(standing, id) ?? []);
  return [...new Set([...named, ...standing.toReversed()])];
}

export function mend(sheet: Sheet): void {
  for (const trait of sheet.traits) trait.damage = Math.min(trait.damage, trait.plus);
  const kept = (ids: string[] | null): string[] | null => ids && ids.filter((id) => byId(sheet.traits, id));
  sheet.defence = kept(sheet.defence);
  sheet.losses = kept(sheet.losses);
  sheet.defeated ||= standingTraits(sheet).length === 0;
}

export function numbers({ traits }: Sheet): NamedNumber[] {
  return traits.map((trait) => ({ label: trait.name, value: bonusOf(trait) }));
}

export function facts(sheet: Sheet): Fact[] {
  const names = (ids: string[] | null): string =>
    ids?.map((id) => byId(sheet.traits, id)?.name).join(', ') ?? 'ask';
  return [
    fact('class', sheet.class || 'none'),
    ...sheet.traits.flatMap(({ id, name, plus, damage, item }) => [
      atStake('thing', fact(item ? 'item' : 'trait', name, `${id} name`)),
      fact(name, `+${plus - damage}${damage > 0 ? ` of ${plus}` : ''}${item ? ' (item)' : ''}`, id),
    ]),
    ...sheet.weaknesses.map(({ id, name }) => fact('weakness', name, id)),
    { ...fact('standing defence', names(sheet.defence), 'defence'), discreet: true },
    { ...fact('order of losses', names(sheet.losses), 'losses'), discreet: true },
    fact('state', sheet.defeated ? 'defeated' : 'standing', 'defeated'),
    fact('new traits to name', sheet.growth, 'growth'),
  ];
}
