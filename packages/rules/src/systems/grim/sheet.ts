import * as z from 'zod';
import { sum } from '../../arithmetic';
import { idField, listField, nameField, phraseField, textField, wholeField } from '../../fields';
import { atStake, fact, isPresent, partyOf, type Character, type Fact } from '../../game/character';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { counted, figure, signed } from '../../words';
import { gearSchema } from './lists';

export const BASE = { resolve: 8, armor: 6, slots: 6, initiative: 0, traumaSlots: 2 };
export const TRAIT_KINDS = ['personal', 'reputation', 'relationship'] as const;
export const MOST_POINTS = 9_999;
export const MOST_GOLD = 999_999;
export const HIGHEST_TRAIT_LEVEL = 99;

const bonus = wholeField('A roll bonus', -20, 20).default(0);

const itemSchema = z.object({
  ...gearSchema.shape,
  /** The starter item that it is a copy of. */
  stock: idField().nullable().default(null),
  bundled: z.boolean().default(false),
  /** Uses of a kit that have been paid for. A saved sheet may hold fewer than none, which is read as none. */
  uses: z
    .int()
    .overwrite((uses) => Math.max(0, uses))
    .max(MOST_POINTS, `Uses can be at most ${figure(MOST_POINTS)}.`)
    .default(0),
});

export const traitTextSchema = z.object({
  name: nameField('A trait’s name'),
  kind: z.enum(TRAIT_KINDS).default('personal'),
  effects: textField('A trait’s effects', LIMITS.message).default(''),
  bonus,
  /** An unintentional trait, such as clumsiness, is called on only with its player's permission. */
  unintentional: z.boolean().default(false),
  /** Its bearer has visions. */
  prophet: z.boolean().default(false),
});

const traitSchema = z.object({
  ...traitTextSchema.shape,
  id: idField(),
  level: wholeField('A level', 1, HIGHEST_TRAIT_LEVEL).default(1),
  state: z.enum(['active', 'suspended', 'former']).default('active'),
  /** Visions denied in a row. */
  denials: wholeField('Denials', 0, MOST_POINTS).default(0),
});

export const sheetSchema = z.object({
  /** A minor character has one roll bonus in place of skills, and drops at 0 Resolve. */
  minor: z.object({ bonus }).nullable(),
  /** The statline before skills and gear, which is where the GM overrules it. */
  base: z.object({
    resolve: wholeField('Resolve', 1, 999),
    armor: wholeField('Armor', 0, 99),
    slots: wholeField('Item slots', 0, 99),
    initiative: wholeField('Initiative', -20, 20),
    traumaSlots: wholeField('Trauma slots', 0, 20),
  }),
  /** Levels, under the skill's id. */
  skills: listField('skills', z.object({ id: idField(), level: wholeField('A skill’s level', 0, 20) })),
  /** Resolve lost. Storing the loss, not what is left, keeps it right when the maximum changes. */
  strain: wholeField('Resolve lost', 0, MOST_POINTS),
  temporary: wholeField('Temporary Resolve', 0, MOST_POINTS),
  exhausted: z.boolean(),
  dead: z.boolean(),
  traumas: listField(
    'traumas',
    z.object({
      id: idField(),
      name: nameField('A trauma’s name'),
      kind: z.enum(['physical', 'mental']).default('physical'),
      severity: wholeField('Severity', 1, MOST_POINTS).default(1),
    }),
  ),
  supplies: wholeField('Supply Points', 0, MOST_POINTS),
  gold: wholeField('Gold', 0, MOST_GOLD),
  /** One with a `cost` in Supply Points is a ritual. */
  abilities: listField(
    'abilities',
    z.object({
      id: idField(),
      name: phraseField('An ability'),
      bonus,
      cost: wholeField('A cost', 0, 20).default(0),
    }),
  ),
  traits: listField('traits', traitSchema),
  items: listField('items', itemSchema),
  /** They gave in to a trait at the party's cost, so the others may throw them out. */
  expellable: z.boolean().default(false),
  /** The roll that could still be pushed. */
  lastRoll: idField().nullable(),
});

export type Sheet = z.infer<typeof sheetSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Trait = z.infer<typeof traitSchema>;
export type TraitText = z.infer<typeof traitTextSchema>;

export function slotsUsed({ items }: Sheet): number {
  return (
    sum(items.map(({ slots, bundled }) => (bundled ? 0 : slots))) +
    Number(items.some(({ bundled }) => bundled))
  );
}

export function requireSupplies({ name, supplies }: Character<Sheet>, cost: number): void {
  if (cost > supplies) refuse(`That costs ${counted(cost, 'Supply Point')}, and ${name} has ${supplies}.`);
}

export function requireInEffect({ name, state }: Trait): void {
  if (state !== 'active') refuse(`${name} is a ${state} trait, and has no effects.`);
}

export function isDown({ dead, minor, strain, base }: Sheet): boolean {
  return dead || (minor !== null && strain >= base.resolve);
}

export function requireAlive(character: Character<Sheet>): Character<Sheet> {
  if (character.status !== 'active') refuse(`${character.name} is not in play.`);
  return isDown(character) ? refuse(`${character.name} is ${character.dead ? 'dead' : 'down'}.`) : character;
}

/** Living party members who are not away. */
export function livingParty(play: { characters(): Character<Sheet>[] }): Character<Sheet>[] {
  return partyOf(play).filter((one) => isPresent(one) && !isDown(one));
}

export function refresh(sheet: Sheet): void {
  Object.assign(sheet, {
    strain: 0,
    temporary: 0,
    exhausted: false,
    dead: false,
    traumas: [],
    lastRoll: null,
  });
}

export function facts(sheet: Sheet): Fact[] {
  return [
    fact('Resolve lost', sheet.strain),
    fact('temporary Resolve', sheet.temporary),
    fact('state', sheet.dead ? 'dead' : sheet.exhausted ? 'Exhausted' : 'able'),
    fact('supplies', sheet.supplies),
    atStake('amount', fact('gold', sheet.gold)),
    fact('roll bonus', signed(sheet.minor?.bonus ?? 0)),
    fact('base Resolve', sheet.base.resolve),
    fact('base Armor', sheet.base.armor),
    fact('base item slots', sheet.base.slots),
    fact('base Initiative', signed(sheet.base.initiative)),
    fact('base trauma slots', sheet.base.traumaSlots),
    { ...fact('skills', JSON.stringify(sheet.skills)), discreet: true },
    ...sheet.traumas.map(({ id, name, severity }) =>
      atStake('harm', fact('trauma', `${name} (${severity})`, id)),
    ),
    ...sheet.traumas.map(({ id, name, kind }): Fact => ({
      ...fact(name, kind, `${id} kind`),
      incidental: true,
    })),
    ...sheet.traits.map(({ id, name, prophet }): Fact => ({
      ...fact(name, prophet ? 'visions' : 'no visions', `${id} visions`),
      incidental: true,
    })),
    ...sheet.abilities.map(({ id, name, bonus: adds, cost }) =>
      atStake('thing', fact(cost > 0 ? 'ritual' : 'ability', `${name} ${signed(adds)}`, id)),
    ),
    ...sheet.traits.map(({ id, name, level, state }) =>
      fact('trait', `${name} ${level}${state === 'active' ? '' : ` (${state})`}`, id),
    ),
    ...sheet.items.map(({ id, name }) => atStake('thing', fact('item', name, id))),
    ...sheet.items.map(({ id, name, bundled }): Fact => ({
      ...fact(name, bundled ? 'in the bundle' : 'loose', `${id} place`),
      incidental: true,
    })),
    ...sheet.abilities.map(({ id, name, cost }): Fact => ({
      ...fact(`cost of ${name}`, cost, `${id} cost`),
      incidental: true,
    })),
  ];
}
