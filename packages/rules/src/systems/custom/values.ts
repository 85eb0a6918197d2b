import * as z from 'zod';
import { clamp } from '../../arithmetic';
import { explain, idField, nameField, wholeField } from '../../fields';
import { LIMITS } from '../../limits';
import { figure } from '../../words';
import { optionLabels, type Bounds, type SheetRules } from './compile-fields';
import type { Field } from './definition';
import { wholeValue } from './expression';

const { number: LARGEST } = LIMITS.definition;

/** The most values that one request can have a use for: two sheets' and a roll's answers. */
export const MOST_GIVEN = 2 * LIMITS.definition.fields + LIMITS.definition.parts;

export const wholeSchema = wholeField('A number', -LARGEST, LARGEST);
export const itemSchema = z.strictObject({ id: idField(), name: nameField(), rating: wholeSchema.nullish() });

export type Item = z.infer<typeof itemSchema>;
export type Value = number | string | boolean | Item[];
/** By id. An id may be `constructor` or `__proto__`, so read with `valueIn`, and write by spreading. */
export type Values<One = Value> = Readonly<Record<string, One>>;

/** Like `z.record`, which would drop a key called `__proto__`. What it accepts is passed on unchanged. */
export function valuesField<One>(
  value: z.ZodType<One>,
  most = Infinity,
): z.ZodType<Values<One>, Values<One>> {
  const schema = z.unknown().superRefine((given, context) => {
    if (typeof given !== 'object' || given === null || Array.isArray(given)) {
      context.addIssue('“values” must be an object, with a value for each id.');
      return;
    }
    if (Object.keys(given).length > most) {
      context.addIssue(`“values” can hold at most ${figure(most)}.`);
      return;
    }
    for (const [id, one] of Object.entries(given)) {
      const { error } = value.safeParse(one);
      if (!error) continue;
      context.addIssue(`Check “${id.slice(0, 64)}”. ${explain(error)}`);
      return;
    }
  });
  return schema.meta({ type: 'object' }) as z.ZodType<Values<One>, Values<One>>;
}

export function valueIn<One>(values: Values<One> | null | undefined, id: string): One | undefined {
  return values && Object.hasOwn(values, id) ? values[id] : undefined;
}

export function itemsIn(values: Values, id: string): Item[] {
  const value = valueIn(values, id);
  return Array.isArray(value) ? value : [];
}

/** What a value counts as in a formula. A list counts as its length. */
function asNumber(field: Field | undefined, value: Value | undefined): number {
  if (field?.type !== 'choice') return Array.isArray(value) ? value.length : Number(value) || 0;
  const place = Math.max(
    0,
    field.options.findIndex((one) => (typeof one === 'string' ? one : one.label) === value),
  );
  const option = field.options[place];
  return typeof option === 'object' ? option.value : place;
}

export function numberIn({ fields }: SheetRules, values: Values, id: string): number {
  return asNumber(fields.get(id), valueIn(values, id));
}

export function numbersIn(rules: SheetRules, values: Values, ids: readonly string[]): Map<string, number> {
  return new Map(ids.map((id) => [id, numberIn(rules, values, id)]));
}

/** A derived field's value, or a track's length. */
export function workedOut(rules: SheetRules, values: Values, id: string): number {
  const formula = rules.formulas.get(id);
  return formula ? wholeValue(formula, { values: numbersIn(rules, values, formula.names) }) : 0;
}

export function rangeOf({ min = -LARGEST, max = LARGEST }: Bounds): [lowest: number, highest: number] {
  return [min, max];
}

/** The least and the most that a field can hold on one sheet. For a list, that is each rating. */
export function boundsOf(rules: SheetRules, values: Values, field: Field): [lowest: number, highest: number] {
  if (field.type === 'track') return [0, Math.max(0, workedOut(rules, values, field.id))];
  if (field.type === 'checkbox') return [0, 1];
  return rangeOf(field.type === 'number' || field.type === 'list' ? field : {});
}

export function startOf(rules: SheetRules, values: Values, field: Field): Value {
  switch (field.type) {
    case 'number':
    case 'track': {
      const start = field.start === 'max' ? Infinity : field.start;
      return clamp(start ?? 0, ...boundsOf(rules, values, field));
    }
    case 'derived':
      return workedOut(rules, values, field.id);
    case 'text':
      return field.start ?? '';
    case 'choice':
      return field.start ?? optionLabels(field)[0] ?? '';
    case 'checkbox':
      return field.start ?? false;
    case 'list':
      return [];
  }
}

/** The nearest that a field can come to holding a value, unless the value is of another kind. */
export function fitted(
  rules: SheetRules,
  values: Values,
  field: Field,
  value: Value | undefined,
): Value | undefined {
  const bounded = (number: number): number => clamp(number, ...boundsOf(rules, values, field));
  switch (field.type) {
    case 'number':
    case 'track':
      return typeof value === 'number' ? bounded(value) : undefined;
    case 'derived':
      return workedOut(rules, values, field.id);
    case 'text':
      return typeof value === 'string' ? value : undefined;
    case 'choice':
      return optionLabels(field).find((label) => label === value);
    case 'checkbox':
      return typeof value === 'boolean' ? value : undefined;
    case 'list':
      return Array.isArray(value)
        ? value.map(({ id, name, rating }) => ({
            id,
            name,
            rating: typeof rating === 'number' ? bounded(rating) : null,
          }))
        : undefined;
  }
}

/**
 * A value for every field, within its bounds. One whose field is gone stays, out of sight. One that its field can no
 * longer hold is set aside under another key, and comes back if the field does. Those `restarting` take their start.
 */
export function completed(rules: SheetRules, given: Values, restarting?: ReadonlySet<string>): Values {
  // With no prototype, even `__proto__` is a plain key.
  const values = Object.assign(Object.create(null) as Record<string, Value>, given);
  for (const field of rules.order) {
    const { id } = field;
    if (restarting?.has(id)) values[id] = startOf(rules, values, field);
    const [now, former] = [values[id], `${id}, before`];
    const kept = fitted(rules, values, field, now);
    values[id] = kept ?? fitted(rules, values, field, values[former]) ?? startOf(rules, values, field);
    if (kept === undefined && now !== undefined) values[former] = now;
  }
  return { ...values };
}
