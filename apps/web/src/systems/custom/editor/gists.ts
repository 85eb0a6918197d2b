import { byId, counted, listed } from '@offcuff/rules';
import type { Bounds } from '@offcuff/rules/custom/compile-fields';
import type { Ask, Effect, Field, RollDefinition } from '@offcuff/rules/custom/definition';
import { FIELD_TYPES } from './field-edits';

const MOST_NAMED = 5;

export function choicesOf(fields: readonly Field[]): [id: string, label: string][] {
  return fields.map(({ id, label }) => [id, label]);
}

function rangeGist({ min, max }: Bounds): string {
  if (min === undefined) return max === undefined ? 'Any number' : `Up to ${max}`;
  return `${min} ${max === undefined ? 'or more' : `to ${max}`}`.replaceAll('-', '−');
}

export function fieldGist(field: Field): string {
  if (field.type === 'number') return rangeGist(field);
  if (field.type === 'track') return `Track of ${field.max}`;
  return field.type === 'derived' ? `= ${field.formula}` : FIELD_TYPES[field.type];
}

export function rollGist({ throws }: RollDefinition): string {
  return throws.map(({ formula }) => formula).join(', ') || 'No dice';
}

export function askGist(ask: Ask, fields: readonly Field[]): string {
  const labels = ask.among?.map((id) => byId(fields, id)?.label ?? id);
  const among = labels && (labels.length > MOST_NAMED ? counted(labels.length, 'field') : listed(labels));
  const range = ask.min === 0 && ask.max === 1 ? '1 for yes, 0 for no' : rangeGist(ask);
  return `${among === undefined ? range : `One of ${among || 'nothing yet'}`}${ask.gm ? ', set by the GM' : ''}`;
}

export function effectsGist(effects: readonly Effect[], fields: readonly Field[]): string {
  return effects
    .map(({ field, add, on }) => {
      const amount = String(add).trim();
      const signed = amount.startsWith('-') ? `−${amount.slice(1)}` : `+${amount}`;
      return `${on === 'target' ? 'target’s ' : ''}${byId(fields, field)?.label ?? field} ${signed}`;
    })
    .join(', ');
}
