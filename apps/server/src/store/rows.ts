import type { EntryHeader } from '@offcuff/rules';
import { FORMAT, type StoredCommit, type StoredEntry } from '@offcuff/table';
import type * as Row from './generated/client';

export type EntryRow = Pick<Row.Entry, keyof StoredEntry | 'format'>;

/** Stored JSON was validated on its way in, so its format is all there is to check. */
function readable(json: unknown, format: number): unknown {
  if (format > FORMAT)
    throw new Error(`Stored in format ${format} by a newer Offcuff; this one reads ${FORMAT}`);
  return json;
}

export function commitOf({ seq, commandKey, parent, at, format, body }: Row.Commit): StoredCommit {
  return {
    seq,
    key: commandKey,
    parent,
    at: at.getTime(),
    body: readable(body, format) as StoredCommit['body'],
  };
}

export function entryOf({
  seq,
  n,
  characterId,
  audience,
  insiders,
  format,
  ...forms
}: EntryRow): StoredEntry {
  const { full, cover, memo } = readable(forms, format) as Pick<StoredEntry, 'full' | 'cover' | 'memo'>;
  return { seq, n, characterId, audience, insiders, full, cover, memo };
}

export function formOf({ format, form }: { format: number; form: unknown }): EntryHeader {
  return readable(form, format) as EntryHeader;
}
