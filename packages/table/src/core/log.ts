import {
  isSecret,
  type Actor,
  type Author,
  type EntryHeader,
  type LogOptions,
  type Viewer,
} from '@offcuff/rules';
import { recordsOf, type Change, type Records, type TableState } from './records';
import { isOpenTo, onlookers } from './table';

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

/** `all`, `chat`, `stage`, `seated`, `gm`, a seat's id, or a group's spectators alone, as in `spectator:stage`. */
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

const GROUPS = ['all', 'chat', 'stage', 'seated'];

function spectatorsIn(group: Reader): Reader {
  return `spectator:${group}`;
}

export function isSpectatorGroup(reader: Reader): boolean {
  return reader.startsWith(spectatorsIn(''));
}

/** The groups that a viewer is in. For spectators that is up to the GM, and holds for the log's past too. */
export function readersOf(viewer: Viewer, state: TableState): Reader[] {
  const records = recordsOf(state);
  const readers = ['all'];
  if (isOpenTo(viewer, 'galleryChat', records)) readers.push('chat');
  if (isOpenTo(viewer, 'galleryStage', records)) readers.push('stage');
  if (viewer.seatId === null) readers.push(...readers.map(spectatorsIn));
  else readers.push('seated', viewer.seatId);
  if (viewer.seatId === null && isOpenTo(viewer, 'galleryJournal', records))
    readers.push(spectatorsIn('journal'));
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

export interface Audience {
  audience: Reader[];
  privacy?: EntryHeader['privacy'];
}

/** Who acted, where that is not simply whoever sent the command. */
export interface Credit {
  author?: Author | undefined;
  /** The seats that get a hidden roll because they rolled it. */
  rollerIds?: string[] | undefined;
}

/** Keeps a line that is for a whole group to some of its members, such as those in one scene. The GM still gets it. */
export interface Witnesses {
  only?: ((viewer: Viewer) => boolean) | undefined;
}

/** A group includes whoever joins later, so it stands only if the line is for them too. */
const NEWCOMER: Viewer = { role: 'player', seatId: '' };

export function narrowed(wide: Audience, only: (viewer: Viewer) => boolean, records: Records): Audience {
  const group = wide.audience.find((reader) => GROUPS.includes(reader));
  const everyone = onlookers(records);
  if (group === undefined || [NEWCOMER, ...everyone].every(only)) return wide;
  const readers = everyone
    .filter(only)
    .flatMap(({ seatId }) => seatId ?? (group === 'seated' ? [] : spectatorsIn(group)));
  return readers.length > 0 ? { audience: ['gm', ...readers] } : { audience: ['gm'], privacy: 'gm' };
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
  if (readers === 'journal') return { audience: ['seated', spectatorsIn(readers)] };
  if (readers === 'seated' || readers === 'chat' || readers === 'stage') return { audience: [readers] };

  const rollers = rollerIds ?? (actor.role === 'gm' ? [] : [actor.seatId]);
  const owner = readers === 'shared' && about?.ownerId ? [about.ownerId] : [];
  return {
    audience: [...new Set(['gm', ...rollers, ...owner])],
    privacy: readers === 'blind' ? 'blind' : 'gm',
  };
}
