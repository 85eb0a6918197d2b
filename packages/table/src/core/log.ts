import {
  isSecret,
  type Actor,
  type Author,
  type EntryHeader,
  type LogOptions,
  type Viewer,
} from '@offcuff/rules';
import { recordsOf, type Change, type TableState } from './records';
import { isOpenTo } from './table';

/** An entry's place in the log: its commit, and its place among that commit's entries. */
export interface Position {
  seq: number;
  n: number;
}

export function entryIdAt({ seq, n }: Position): string {
  return `${seq}.${n}`;
}

export function positionOf(entryId: string): Position | undefined {
  const found = /^(\d{1,9})\.(\d{1,9})$/.exec(entryId);
  return found ? { seq: Number(found[1]), n: Number(found[2]) } : undefined;
}

export function compareEntryIds(left: string, right: string): number {
  const [leftSeq = 0, leftN = 0] = left.split('.').map(Number);
  const [rightSeq = 0, rightN = 0] = right.split('.').map(Number);
  return leftSeq - rightSeq || leftN - rightN;
}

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
  /** The changes and lines that followed from a roll, so that a second try can take them back. It is never sent. */
  memo: { changes: Change[]; entryIds: string[] } | null;
}

/** The groups that a viewer is in. For spectators that is up to the GM, and holds for the log's past too. */
export function readersOf(viewer: Viewer, state: TableState): Reader[] {
  const records = recordsOf(state);
  const readers = ['all'];
  if (isOpenTo(viewer, 'galleryChat', records)) readers.push('chat');
  if (isOpenTo(viewer, 'galleryStage', records)) readers.push('stage');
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

interface Audience {
  audience: Reader[];
  privacy?: EntryHeader['privacy'];
}

/** Who acted, where that is not simply whoever sent the command. */
export interface Credit {
  author?: Author | undefined;
  /** The seats that get a hidden roll because they rolled it. */
  rollerIds?: string[] | undefined;
}

export function audienceFor(
  actor: Actor,
  { readers = 'public', about, rollerIds }: LogOptions & Credit,
): Audience {
  if (typeof readers !== 'string') {
    return { audience: [...new Set([actor.seatId, ...readers])], privacy: 'whisper' };
  }
  if (about && isSecret(about)) return { audience: ['gm'], privacy: 'gm' };
  if (readers === 'public') return { audience: ['all'] };
  if (readers === 'seated' || readers === 'chat' || readers === 'stage') return { audience: [readers] };

  const rollers = rollerIds ?? (actor.role === 'gm' ? [] : [actor.seatId]);
  const owner = readers === 'shared' && about?.ownerId ? [about.ownerId] : [];
  return {
    audience: [...new Set(['gm', ...rollers, ...owner])],
    privacy: readers === 'blind' ? 'blind' : 'gm',
  };
}
