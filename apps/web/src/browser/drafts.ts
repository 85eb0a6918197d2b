import { forget, namesStarting, recall, remember } from './storage';

const PREFIX = 'draft:';
const KEPT_FOR = 14 * 24 * 60 * 60 * 1000;

interface Kept<Value> {
  fields: string;
  at: number;
  value: Value;
}

/** The names of a form's fields, without their values. A draft from a form with other fields would not fit. */
function fieldsOf(blank: unknown): string {
  return JSON.stringify(blank, (_, value: unknown) =>
    typeof value === 'object' && !Array.isArray(value) && value !== null ? value : 0,
  );
}

function unexpired<Value>(name: string): Partial<Kept<Value>> | undefined {
  const kept = recall<Partial<Kept<Value>>>(name, {});
  return Date.now() - (kept.at ?? 0) < KEPT_FOR ? kept : undefined;
}

export function recallDraft<Value>(key: string, blank: Value): Value {
  const kept = unexpired<Value>(PREFIX + key);
  return kept?.fields === fieldsOf(blank) ? (kept.value ?? blank) : blank;
}

export function rememberDraft<Value>(key: string, blank: Value, value: Value): void {
  remember(PREFIX + key, { fields: fieldsOf(blank), at: Date.now(), value } satisfies Kept<Value>);
}

export function forgetDraft(key: string): void {
  forget(PREFIX + key);
}

export function forgetOldDrafts(): void {
  for (const name of namesStarting(PREFIX)) if (!unexpired(name)) forget(name);
}
