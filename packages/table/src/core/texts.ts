import { hashOf } from '@offcuff/rules';
import type { StoredRecord } from './record';
import type { TableState } from './records';
import type { Rulebook } from './rulebook';

export function textIdOf(text: string, hash = hashOf): string {
  return hash(text).slice(0, 32);
}

export function textsInUse(game: Rulebook, records: Iterable<StoredRecord>): Set<string> {
  return new Set([...records].flatMap((record) => game.referencesOf(record).texts ?? []));
}

export function newestTextId(
  state: TableState,
  game: Rulebook,
  recordId: string | undefined,
): string | undefined {
  const record = state.records.get(recordId ?? '');
  return record && game.referencesOf(record).texts?.at(-1);
}
