import * as z from 'zod';
import { sum } from '../../arithmetic';
import { listField, nameField } from '../../fields';
import type { Travel } from '../../game/system';
import { refuse } from '../../refusal';
import { counted, listed } from '../../words';
import { rulesOf } from './compile';
import type { Definition } from './definition';
import { plainValueSchema, requireKept, type Sheet } from './sheet';
import {
  MOST_GIVEN,
  completed,
  itemSchema,
  itemsIn,
  numberIn,
  startOf,
  valueIn,
  valuesField,
  type Value,
} from './values';

const plannedItem = z.union([nameField(), itemSchema.partial({ id: true })]);
const plannedValue = z.union(
  [plainValueSchema, listField('things in a list', plannedItem)],
  'It must be a whole number, some text, true or false, or a list of names with or without a “rating”.',
);

/** A field that is left out takes its start. */
export const planSchema = z.object({ values: valuesField(plannedValue, MOST_GIVEN).default({}) });

export type Plan = z.infer<typeof planSchema>;

function plannedValues({ values }: Plan, newId: () => string): [string, Value][] {
  return Object.entries(values).map(([id, value]) => [
    id,
    Array.isArray(value)
      ? value.map((item) => ({ ...(typeof item === 'string' ? { name: item } : item), id: newId() }))
      : value,
  ]);
}

export function buildSheet(plan: Plan, definition: Definition, newId: () => string): Sheet {
  const rules = rulesOf(definition);
  const planned = plannedValues(plan, newId);
  const values = completed(rules, Object.fromEntries(planned));
  for (const [id, value] of planned) requireKept(rules, values, id, value);
  const made = definition.fields.flatMap((field): [string, number][] => {
    const value = numberIn(rules, values, field.id);
    return field.type === 'track' && value !== startOf(rules, values, field) ? [[field.id, value]] : [];
  });
  return made.length > 0 ? { values, made: Object.fromEntries(made) } : { values };
}

export function planOf({ values, made }: Sheet, { fields }: Definition): Plan {
  const planned = fields.flatMap(({ id, type }): [string, Value][] => {
    const value = valueIn(type === 'track' ? made : values, id);
    return type === 'derived' || value === undefined ? [] : [[id, value]];
  });
  return { values: Object.fromEntries(planned) };
}

/** What the fields in the game's budget add up to. A list counts as the sum of its ratings. */
export function pointsSpent(plan: Plan, definition: Definition): number {
  const rules = rulesOf(definition);
  const values = completed(rules, Object.fromEntries(plannedValues(plan, () => '')));
  const points = [...new Set(definition.budget?.fields)].map((id) =>
    rules.fields.get(id)?.type === 'list'
      ? sum(itemsIn(values, id).map(({ rating }) => rating ?? 0))
      : numberIn(rules, values, id),
  );
  return sum(points);
}

export function planProblems(plan: Plan, definition: Definition): string[] {
  const { budget, fields } = definition;
  const spent = pointsSpent(plan, definition);
  if (!budget || spent <= budget.points) return [];
  const labels = fields.flatMap(({ id, label }) => (budget.fields.includes(id) ? label : []));
  return [`${listed(labels)} can have ${counted(budget.points, 'point')} in all, and that is ${spent}.`];
}

/** A character from a hack of the game keeps whatever the two have in common. */
export const travel: Pick<Travel, 'pack'> & { unpack(play: { options: Definition }, sheet: Sheet): void } = {
  pack: () => undefined,
  unpack({ options: { name, fields } }, { values }) {
    const isBlank = fields.length === 0 || Object.keys(values).length === 0;
    if (!isBlank && fields.every(({ id }) => valueIn(values, id) === undefined))
      refuse(`That character is from another game, and has none of the fields of ${name}.`, 'invalid');
  },
};
