import { FORMAT, type Commit, type StoredEntry, type StoredRecord } from '@offcuff/table';
import type * as Row from './generated/client';
import type { SavedSnapshot } from './store';

/** The one place where stored JSON becomes typed: it was validated on its way in. */
function trust<Value>(json: unknown, format: number): Value {
  if (format > FORMAT)
    throw new Error(`Stored in format ${format} by a newer Offcuff; this one reads ${FORMAT}`);
  return json as Value;
}

export function commitOf({ seq, commandKey, parent, at, format, body }: Row.Commit): Commit {
  return { seq, key: commandKey, parent, at: at.getTime(), body: trust(body, format) };
}

export function entryOf({
  seq,
  n,
  characterId,
  audience,
  insiders,
  format,
  ...forms
}: Row.Entry): StoredEntry {
  const { full, cover, memo } = trust<Pick<StoredEntry, 'full' | 'cover' | 'memo'>>(forms, format);
  return { seq, n, characterId, audience, insiders, full, cover, memo };
}

export function snapshotOf({ seq, format, records }: Row.Snapshot): SavedSnapshot {
  return { seq, records: trust<StoredRecord[]>(records, format) };
}
