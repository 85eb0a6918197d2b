import { isSameName, LIMITS } from '@offcuff/rules';
import type { Definition, Field, RollDefinition } from '@offcuff/rules/custom/definition';
import type { Fault, Path } from '@offcuff/rules/custom/faults';
import { nameFrom, ownNames, unused, withFieldsRenamed } from './names';

/** `storedAs` is the id that characters keep its values under. A new field has none. */
export type DraftField = Field & { storedAs?: string | undefined };

/**
 * A game as the editor holds it. Each field's id follows its label, so that formulas and mistakes read as the GM
 * expects, and `toStore` puts the stored ids back. It may be half typed, and is never changed in place.
 */
export interface GameDraft extends Definition {
  fields: DraftField[];
}

export function partAt(whole: unknown, path: Path): unknown {
  return path.reduce((part, key) => (part as Record<PropertyKey, unknown> | undefined)?.[key], whole);
}

export function withPart<Whole>(whole: Whole, [key, ...rest]: Path, part: unknown): Whole {
  if (key === undefined) return part as Whole;
  const inner = withPart(partAt(whole, [key]), rest, part);
  return (Array.isArray(whole) ? whole.with(Number(key), inner) : { ...whole, [key]: inner }) as Whole;
}

function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function draftOf({ removed: _removed, ...game }: Definition): GameDraft {
  const isReadable = ({ id, label }: Field): boolean => id === nameFrom(label);
  const taken = new Set([
    ...game.rolls.flatMap(ownNames),
    ...game.fields.filter(isReadable).map(({ id }) => id),
  ]);
  const names = new Map<string, string>();
  for (const field of game.fields) {
    const name = isReadable(field) ? field.id : unused(nameFrom(field.label), taken);
    names.set(field.id, name);
    taken.add(name);
  }
  const fields = game.fields.map((field): DraftField => {
    if (field.type !== 'choice') return { ...field, storedAs: field.id };
    const options = field.options.map((label, value) =>
      typeof label === 'string' ? { label, value } : label,
    );
    return { ...field, options, storedAs: field.id };
  });
  return plain(withFieldsRenamed({ ...game, fields }, names));
}

/** Another game's ids mean nothing here, so its fields are matched with the table's by their labels alone. */
export function asNewGame(draft: GameDraft): GameDraft {
  return { ...draft, fields: draft.fields.map((field) => ({ ...field, storedAs: undefined })) };
}

function withIds<Item extends { id: string; label: string }>(items: Item[]): Item[] {
  const taken = new Set(items.map(({ id }) => id));
  return items.map((item) => {
    if (item.id !== '') return item;
    const id = unused(nameFrom(item.label), taken);
    taken.add(id);
    return { ...item, id };
  });
}

function unlessBlank(typed: string | undefined): string | undefined {
  return typed?.trim() ? typed : undefined;
}

function tidyField({ storedAs: _storedAs, ...field }: DraftField): Field {
  if (field.type === 'track' && /^ *\d{1,6} *$/.test(String(field.max)))
    return { ...field, max: Number(field.max) };
  if (field.type !== 'choice') return field;
  const options = field.options.map((option, place) => {
    const { label, value = place }: { label: string; value?: number } =
      typeof option === 'string' ? { label: option } : option;
    return value === place ? label.trim() : { label: label.trim(), value };
  });
  return { ...field, options, start: field.start?.trim() };
}

function tidyRoll(roll: RollDefinition): RollDefinition {
  const last = roll.outcomes.length - 1;
  return {
    ...roll,
    throws: roll.throws.map((one) => ({ ...one, when: unlessBlank(one.when) })),
    // The draft keeps the last outcome's condition, in case it is moved up again.
    outcomes: withIds(roll.outcomes).map((one, place) => ({
      ...one,
      when: place < last ? unlessBlank(one.when) : undefined,
    })),
  };
}

/** The game that a draft stands for, under the draft's own names, with everything in the same place. */
export function tidied(draft: GameDraft): Definition {
  const { budget } = draft;
  return {
    ...draft,
    fields: draft.fields.map(tidyField),
    rolls: withIds(draft.rolls).map(tidyRoll),
    budget: budget?.fields.length ? budget : undefined,
  };
}

/** What `compile` takes for granted, and a form cannot prevent. */
export function blanksIn(draft: GameDraft): Fault[] {
  const faults: Fault[] = [];
  const need = (path: Path, typed: string): void => {
    if (!/[^\s\p{Cc}\p{Cf}]/u.test(typed)) faults.push({ path, message: 'Give this a name.' });
  };
  const labels = (path: Path, items: readonly (string | { label: string })[] = []): void =>
    items.forEach((one, place) => need([...path, place, 'label'], typeof one === 'string' ? one : one.label));
  need(['name'], draft.name);
  labels(['fields'], draft.fields);
  for (const [place, field] of draft.fields.entries())
    if (field.type === 'choice') labels(['fields', place, 'options'], field.options);
  labels(['rolls'], draft.rolls);
  for (const [place, { ask, outcomes }] of draft.rolls.entries()) {
    labels(['rolls', place, 'ask'], ask);
    labels(['rolls', place, 'outcomes'], outcomes);
  }
  if (draft.budget?.fields.length && partAt(draft, ['budget', 'points']) === undefined)
    faults.push({ path: ['budget', 'points'], message: 'Say how many points there are to share.' });
  return faults;
}

/**
 * What to send in place of the table's game. A field keeps its stored id through any rename. A new one takes the id,
 * and so the hidden values, of a removed field only if it has that field's name.
 */
export function toStore(draft: GameDraft, stored: Definition): Definition {
  const former = [...stored.fields, ...(stored.removed ?? [])];
  const free = new Map(former.map(({ id, label }) => [id, label]));
  const taken = new Set(free.keys());
  const ids = new Map<string, string>();
  for (const { id, storedAs } of draft.fields)
    if (storedAs !== undefined && free.delete(storedAs)) ids.set(id, storedAs);
  for (const { id, label, storedAs } of draft.fields) {
    if (ids.has(id)) continue;
    const [namesake] = [...free].find(([, was]) => isSameName(was, label)) ?? [];
    const storedId = namesake ?? unused(storedAs ?? id, taken);
    free.delete(storedId);
    taken.add(storedId);
    ids.set(id, storedId);
  }
  const removed = [...free]
    .flatMap(([id, label]) => (id === nameFrom(label) ? [] : { id, label }))
    .slice(0, LIMITS.definition.fields);
  return plain({ ...withFieldsRenamed(tidied(draft), ids), ...(removed.length > 0 && { removed }) });
}
