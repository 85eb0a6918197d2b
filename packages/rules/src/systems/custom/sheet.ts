import { dequal } from 'dequal';
import * as z from 'zod';
import { clamp } from '../../arithmetic';
import type { NamedNumber } from '../../dice/notation/values';
import { listField, textField } from '../../fields';
import { atStake, fact, type Fact, type Profile } from '../../game/character';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { figure, listed } from '../../words';
import { rulesOf, type Rules } from './compile';
import { optionLabels } from './compile-fields';
import type { Definition, Field } from './definition';
import { holds } from './expression';
import {
  boundsOf,
  completed,
  fitted,
  itemSchema,
  itemsIn,
  numberIn,
  numbersIn,
  startOf,
  valueIn,
  valuesField,
  wholeSchema,
  type Item,
  type Value,
  type Values,
} from './values';

export const plainValueSchema = z.union(
  [wholeSchema, textField('A text', LIMITS.message), z.boolean()],
  'It must be a whole number, some text, true or false.',
);

export const sheetSchema = z.object({
  values: valuesField<Value>(
    z.union(
      [plainValueSchema, listField('things in a list', itemSchema)],
      'That is not something a sheet can hold.',
    ),
  ),
  /**
   * What a copy of a foe goes back to: the tracks that it was made with, where those are not at their start, and what
   * each number and checkbox was before play first changed it.
   */
  made: valuesField(wholeSchema).optional(),
});

export type Sheet = z.infer<typeof sheetSchema>;

/** A longer text is not repeated in the log when it is edited. */
const SHORT_TEXT = 60;

export function fieldsShown({ fields, foeFields }: Definition, side: Profile['side']): Field[] {
  return side === 'foe' && foeFields ? fields.filter(({ id }) => foeFields.includes(id)) : fields;
}

function whatFits(rules: Rules, values: Values, field: Field): string {
  const [lowest, highest] = boundsOf(rules, values, field).map(figure);
  switch (field.type) {
    case 'number':
    case 'track':
      return `must be a whole number from ${lowest} to ${highest}`;
    case 'derived':
      return 'is worked out from the rest of the sheet';
    case 'text':
      return 'must be text';
    case 'choice':
      return `must be one of ${listed(optionLabels(field))}`;
    case 'checkbox':
      return 'must be true or false';
    case 'list':
      return `must be a list, with ratings from ${lowest} to ${highest}`;
  }
}

/** Refuses a value that someone has typed, unless it came through `completed` as it was. */
export function requireKept(rules: Rules, whole: Values, id: string, typed: Value): void {
  const field = rules.fields.get(id) ?? refuse(`This game has no field “${id.slice(0, 64)}”.`, 'invalid');
  const plain = (value: Value | undefined): unknown =>
    Array.isArray(value) ? value.map(({ rating }) => rating ?? null) : value;
  if (!dequal(plain(fitted(rules, whole, field, typed)), plain(typed)))
    refuse(`${field.label} ${whatFits(rules, whole, field)}.`, 'invalid');
}

/** Keeps in `made` what some numbers or checkboxes were, unless it has them from earlier. */
export function keepUnharmed(rules: Rules, sheet: Sheet, before: Values, ids: readonly string[]): void {
  for (const id of ids) {
    const type = rules.fields.get(id)?.type;
    if ((type === 'number' || type === 'checkbox') && valueIn(sheet.made, id) === undefined)
      sheet.made = { ...sheet.made, [id]: numberIn(rules, before, id) };
  }
}

export function mend(sheet: Sheet, definition: Definition, before?: Sheet): void {
  const rules = rulesOf(definition);
  const whole = completed(rules, sheet.values);
  const edits = Object.entries(sheet.values).filter(
    ([id, value]) => before && !dequal(value, valueIn(before.values, id)),
  );
  for (const [id, value] of edits) requireKept(rules, whole, id, value);
  sheet.values = whole;
  // Any other edit by hand may be the GM tuning a foe, which its copies should keep.
  if (before && isDown(sheet, definition) && !isDown(before, definition))
    keepUnharmed(
      rules,
      sheet,
      before.values,
      edits.map(([id]) => id),
    );
}

/** A sheet's values with some of its fields back at their start. */
export function restarted(rules: Rules, values: Values, fields: readonly Field[]): Values {
  return completed(rules, values, new Set(fields.map(({ id }) => id)));
}

export function refresh(sheet: Sheet, definition: Definition): void {
  const rules = rulesOf(definition);
  const tracks = definition.fields.filter(({ type }) => type === 'track');
  const made = (type: Field['type']): [string, number][] =>
    Object.entries(sheet.made ?? {}).filter(([id]) => rules.fields.get(id)?.type === type);
  const ticks = made('checkbox').map(([id, value]): [string, boolean] => [id, value === 1]);
  // These come first, since a track's length may follow from them.
  const healed = { ...sheet.values, ...Object.fromEntries<Value>([...made('number'), ...ticks]) };
  const madeTracks = Object.fromEntries(made('track'));
  sheet.values = completed(rules, { ...restarted(rules, healed, tracks), ...madeTracks });
  if (made('track').length > 0) sheet.made = madeTracks;
  else delete sheet.made;
}

/** A sheet's values with an amount added to one field, as far as its bounds allow. */
export function withAdded(rules: Rules, values: Values, field: Field, amount: number): Values {
  const total = clamp(numberIn(rules, values, field.id) + amount, ...boundsOf(rules, values, field));
  const added = { ...values, [field.id]: field.type === 'checkbox' ? total === 1 : total };
  return rules.read.has(field.id) ? completed(rules, added) : added;
}

export function isDown({ values }: Sheet, definition: Definition): boolean {
  const rules = rulesOf(definition);
  const { down } = rules;
  return down !== undefined && holds(down, { values: numbersIn(rules, values, down.names) });
}

export function itemText({ name, rating }: Omit<Item, 'id'>): string {
  return typeof rating === 'number' ? `${name} ${rating}` : name;
}

export function valueText(value: Value | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return (Array.isArray(value) ? value.map(itemText).join(', ') : String(value ?? '')) || 'none';
}

export function numbers({ values }: Sheet, { options }: { options: Definition }): NamedNumber[] {
  return options.fields.flatMap(({ id, label, type }): NamedNumber[] => {
    if (type === 'text') return [];
    const rated = itemsIn(values, id).flatMap(({ name, rating }) =>
      typeof rating === 'number' ? { label: name, value: rating } : [],
    );
    return [{ id, label, value: numberIn(rulesOf(options), values, id) }, ...rated];
  });
}

export function facts({ values }: Sheet, { fields }: Definition): Fact[] {
  return fields.flatMap(({ id, label, type }): Fact | Fact[] => {
    if (type === 'list')
      return itemsIn(values, id).map((item) => atStake('thing', fact(label, itemText(item), item.id)));
    const told = fact(label, valueText(valueIn(values, id)), `values.${id}`);
    return told.value.length > SHORT_TEXT ? { ...told, discreet: true } : told;
  });
}

/** The track that a token shows, unless it is where it started. */
export function lastingHarm({ values }: Sheet, definition: Definition): string[] {
  const rules = rulesOf(definition);
  const track = rules.fields.get(definition.tokenTrack ?? '');
  if (!track) return [];
  const value = numberIn(rules, values, track.id);
  const [, length] = boundsOf(rules, values, track);
  return value === startOf(rules, values, track) ? [] : [`${track.label} ${value} of ${length}`];
}
