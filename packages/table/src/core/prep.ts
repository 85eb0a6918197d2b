import { hashOf } from '@offcuff/rules';
import { withLinksTo } from './links-by-id';
import type { PrepContext, StoredRecord } from './record';
import type { Rulebook } from './rulebook';

function relinked(record: StoredRecord, idFor: (id: string) => string | undefined): StoredRecord {
  const texts = Object.entries(record).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' && value.includes('](./') ? [[key, withLinksTo(value, idFor)]] : [],
  );
  return texts.length > 0 ? { ...record, ...Object.fromEntries(texts) } : record;
}

/** The prep among some records, as each kind says. */
export function prepAmong(
  game: Rulebook,
  records: readonly StoredRecord[],
  { records: source, newGm }: Pick<PrepContext, 'records' | 'newGm'>,
): StoredRecord[] {
  const context = { system: game.system, prompts: game.prompts, records: source, ...(newGm && { newGm }) };
  const prep = records.flatMap((record) => game.recordKind(record.type).asPrep?.(record, context) ?? []);
  const kept = withoutOrphans(game, records, prep);
  if (!newGm) return kept;
  const ids = new Set(kept.map(({ id }) => id));
  return kept.map((record) => relinked(record, (id) => (ids.has(id) ? id : undefined)));
}

/** Those of `kept` that are part of nothing which was among `all` and has been left out. */
export function withoutOrphans(
  game: Rulebook,
  all: readonly StoredRecord[],
  kept: readonly StoredRecord[],
): StoredRecord[] {
  const gone = new Set(all.map(({ id }) => id));
  for (const { id } of kept) gone.delete(id);
  return kept.filter((record) => !game.referencesOf(record).partOf?.some((id) => gone.has(id)));
}

/** An id that follows from its original's, so that the same copy gets the same id each time. */
export function idOfCopy(place: string, id: string): string {
  return hashOf(`${place} ${id}`).slice(0, 20);
}

/**
 * Gives records new ids, which follow from `place` unless `chosen` has one. A field or a link that held the id of one of them, or
 * one in `chosen`, holds the new id.
 */
export function withNewIds(
  game: Rulebook,
  records: readonly StoredRecord[],
  place: string,
  chosen: ReadonlyMap<string, string>,
): StoredRecord[] {
  const ids = new Map<unknown, string>(chosen);
  const copied = (record: StoredRecord): StoredRecord => ({
    ...record,
    ...Object.fromEntries(
      Object.entries(record).flatMap(([key, value]) =>
        /^id$|Id$/.test(key) && ids.has(value) ? [[key, ids.get(value)]] : [],
      ),
    ),
  });
  for (const record of records) {
    const due = chosen.get(record.id) ?? game.recordKind(record.type).idOf?.(copied(record));
    ids.set(record.id, due ?? idOfCopy(place, record.id));
  }
  return records.map((record) => relinked(copied(record), (id) => ids.get(id) ?? id));
}
