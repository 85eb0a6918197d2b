import type { EntryHeader, Viewer } from '@offcuff/rules';
import type { Change } from '../state/changes';

/** `all`, `seated`, `gm`, or a seat's id. */
export type Reader = string;

export interface StoredEntry {
  seq: number;
  n: number;
  characterId: string | null;
  /** Who gets the entry in some form. */
  audience: Reader[];
  /** Who gets the full form. The rest of the audience gets the cover. */
  insiders: Reader[];
  full: EntryHeader;
  cover: EntryHeader | null;
  /** What followed from a roll, so that it can be taken back. */
  memo: { changes: Change[]; entryIds: string[] } | null;
}

export function readersOf({ role, seatId }: Viewer): Reader[] {
  if (seatId === null) return ['all'];
  return role === 'gm' ? ['all', 'seated', 'gm', seatId] : ['all', 'seated', seatId];
}

export function formFor(entry: StoredEntry, readers: readonly Reader[]): EntryHeader | null {
  const among = (group: Reader[]): boolean => group.some((reader) => readers.includes(reader));
  if (!among(entry.audience)) return null;
  return among(entry.insiders) ? entry.full : entry.cover;
}

export function formsFor(entries: readonly StoredEntry[], viewer: Viewer): EntryHeader[] {
  const readers = readersOf(viewer);
  return entries.flatMap((entry) => formFor(entry, readers) ?? []);
}
