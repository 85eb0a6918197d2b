import type { EntryHeader, Viewer } from '@offcuff/rules';
import type { Look } from '../record';
import type { Change } from '../commit';
import type { TableState } from '../table';
import { isOpenTo } from '../spectators';

/** `all`, `chat`, `stage`, `seated`, `gm`, or a seat's id. */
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

/** The groups that a viewer is in. For spectators that is up to the GM, and holds for the log's past too. */
export function readersOf(viewer: Viewer, { records }: TableState): Reader[] {
  const look: Look = (id) => records.get(id);
  const readers = ['all'];
  if (isOpenTo(viewer, 'galleryChat', look)) readers.push('chat');
  if (isOpenTo(viewer, 'galleryStage', look)) readers.push('stage');
  if (viewer.seatId !== null) readers.push('seated', viewer.seatId);
  if (viewer.role === 'gm') readers.push('gm');
  return readers;
}

export function formFor(entry: StoredEntry, readers: readonly Reader[]): EntryHeader | null {
  const among = (group: Reader[]): boolean => group.some((reader) => readers.includes(reader));
  if (!among(entry.audience)) return null;
  return among(entry.insiders) ? entry.full : entry.cover;
}

export function formsFor(entries: readonly StoredEntry[], viewer: Viewer, state: TableState): EntryHeader[] {
  const readers = readersOf(viewer, state);
  return entries.map((entry) => formFor(entry, readers)).filter((form) => form !== null);
}
