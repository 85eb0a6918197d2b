import { refuse, type Refusal } from '@offcuff/rules';
import { editsBetween, reversed, withEdits, type Edit } from './difference';
import type { StoredEntry } from './log';
import type { StoredRecord } from './record';
import { sizeOf } from './record-map';
import type { Change } from './records';
import type { Script } from './script';

/** Stored with every row, and says how commits and entries are laid out. Records have versions of their own. */
export const FORMAT = 2;

/** How an undo or a correction changed the past. */
export interface Revision {
  /** The commits that no longer count. */
  drops: number[];
  /** The scripts that replace those of corrected commits, by `seq`. */
  scripts: Record<number, Script>;
  /** The ids of this commit's entries that tell what an earlier one now did, by that one's `seq`. */
  addedLines: Record<number, string[]>;
}

export interface Commit<OneChange = Change> {
  seq: number;
  /** A hash of the seat and the command's id. */
  key: string;
  /** The commit that this one answers, corrects or undoes. */
  parent: number | null;
  at: number;
  body: {
    type: string;
    seatId: string | null;
    /** A hash of the command, to tell a retry from a reused id. */
    digest: string;
    changes: OneChange[];
    /** Ids of earlier entries that it rewrote. */
    amended?: string[];
    /** Those entries as they were, where undoing this commit must put them back. */
    replaced?: StoredEntry[];
    /** Kept for a command that can be undone. Release 0.1.0 kept none. */
    script?: Script;
    revision?: Revision;
    /** A command that drew dice, or came with `follows`, is committed even when it is refused. */
    refusal?: Refusal;
  };
}

/** How a change within a large record is stored, since format 2: the edits that make it, and those that take it back. */
export interface Difference {
  id: string;
  type: string;
  redo: Edit[];
  undo: Edit[];
  before?: never;
  after?: never;
}

export type StoredChange = Change | Difference;
export type StoredCommit = Commit<StoredChange>;

/** Smaller records are stored whole, before and after. */
const LARGE_RECORD = 512;

export function storedChange(change: Change): StoredChange {
  const { id, before, after } = change;
  if (!before || !after || sizeOf(after) < LARGE_RECORD) return change;
  const redo = editsBetween(before, after);
  return { id, type: after.type, redo, undo: reversed(before, redo) };
}

export function typeOf(change: StoredChange): string | undefined {
  return 'redo' in change ? change.type : (change.before ?? change.after)?.type;
}

/** Puts the whole records back in an unbroken run of commits, given the records as the last of them left them. */
export function withWholeRecords(
  commits: readonly StoredCommit[],
  latest: (id: string) => StoredRecord | undefined,
): Commit[] {
  const rewound = new Map<string, StoredRecord | null>();
  function whole(change: StoredChange): Change {
    const { id } = change;
    const after = 'redo' in change ? (rewound.get(id) ?? latest(id) ?? null) : change.after;
    const before = 'redo' in change ? withEdits(after, change.undo) : change.before;
    rewound.set(id, before);
    return { id, before, after };
  }
  return commits
    .toReversed()
    .map((commit) => ({ ...commit, body: { ...commit.body, changes: commit.body.changes.map(whole) } }))
    .reverse();
}

/** An earlier entry, with what has followed from its commit. */
export interface History {
  entry: StoredEntry;
  /** The entry's commit and its descendants, oldest first. */
  commits: StoredCommit[];
  /** The entries that those commits wrote or rewrote. */
  entries: StoredEntry[];
}

/** Every commit from some point to the newest, with the entries that each wrote or rewrote, one object for each. */
export type Past = readonly { commit: Commit; entries: StoredEntry[] }[];

/** A text that is too long to keep in memory with its record. It is stored before the commit that first refers to it. */
export interface StoredText {
  id: string;
  text: string;
}

/** What a command would do, before it is committed. */
export interface Decision {
  changes: Change[];
  /** New entries, and earlier ones rewritten. */
  entries: StoredEntry[];
  parent: number | null;
  replaced?: StoredEntry[];
  script?: Script;
  texts?: StoredText[];
  /** How many of the last entries only say how the game moved on, such as that a round is over. */
  tidyEntryCount?: number;
  revision?: Revision;
  refusal?: Commit['body']['refusal'];
}

/** What is stored of a decision that becomes the commit numbered `seq`. */
export function commitBody<OneChange>(
  signature: Pick<Commit['body'], 'type' | 'seatId' | 'digest'>,
  { entries, replaced, script, revision, refusal }: Decision,
  seq: number,
  changes: OneChange[],
): Commit<OneChange>['body'] {
  const { type, seatId, digest } = signature;
  const amended = entries.filter((entry) => entry.seq < seq).map(({ full }) => full.id);
  const body: Commit<OneChange>['body'] = { type, seatId, digest, changes };
  if (amended.length > 0) body.amended = amended;
  if (replaced) body.replaced = replaced;
  if (script) body.script = script;
  if (revision) body.revision = revision;
  if (refusal) body.refusal = refusal;
  return body;
}

/** The type of the commits that an import makes. */
export const IMPORT = 'table.import';

/** An archive holds entries, but not the changes that came with them. */
export function isImported({ entry, commits: [first] }: History): boolean {
  return first?.seq !== entry.seq || first.body.type === IMPORT;
}

export function refuseIfImported(history: History, done: string): void {
  if (isImported(history))
    refuse(
      `That happened before this table was imported, so it cannot be ${done}. The GM can change sheets by hand.`,
    );
}
