import { groupBy } from '@offcuff/rules';
import type { Rules } from '@offcuff/rules/custom/compile';
import type { RollRules } from '@offcuff/rules/custom/compile-roll';
import type { Definition, Field } from '@offcuff/rules/custom/definition';

/** Fields by their heading, in the order that the headings first appear. The empty heading has those with none. */
export function grouped(fields: readonly Field[]): [heading: string, fields: Field[]][] {
  return [...groupBy(fields, ({ group = '' }) => group)];
}

export function asksFor({ asks }: RollRules, fieldId: string): boolean {
  return asks.some(({ among, gm }) => !gm && among?.includes(fieldId));
}

/** The roll that a tap on a field starts: the first that asks for it, or else the first that reads it. */
export function rollWith({ rolls }: Rules, { id, type }: Field): RollRules | undefined {
  const all = [...rolls.values()];
  const reading = type === 'list' ? undefined : all.find(({ ownFields }) => ownFields.includes(id));
  return all.find((roll) => asksFor(roll, id)) ?? reading;
}

/** A number that is no stat, such as coins, changes often enough to be stepped on the sheet itself. */
export function isCounter({ budget }: Definition, rules: Rules, field: Field): boolean {
  const { id, type } = field;
  const read = [
    ...(budget?.fields ?? []),
    ...[...rules.formulas.values()].flatMap(({ names }) => names),
    ...[...rules.rolls.values()].flatMap(({ targetFields }) => targetFields),
  ];
  return type === 'number' && !read.includes(id) && !rollWith(rules, field);
}
