import { refuse, type Refusal } from '@offcuff/rules';
import type { StoredEntry } from './log';
import type { Change } from './records';
import type { Script } from './script';

/** Stored with every row, and says how commits and entries are laid out. Records have versions of their own. */
export const FORMAT = 1;

/** How an undo or a correction changed the past. */
export interface Revision {
  /** The commits that no longer count. */
  drops: number[];
  /** The scripts that replace those of corrected commits, by `seq`. */
  scripts: Record<number, Script>;
  /** The ids of this commit's entries that tell what an earlier one now did, by that one's `seq`. */
  addedLines: Record<number, string[]>;
}

export interface Commit {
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
    changes: Change[];
    /** Ids of earlier entries that it rewrote. */
    amended?: string[];
    /** Those entries as they were, where undoing this commit must put them back. */
    replaced?: StoredEntry[];
    /** Kept for a command that can be undone. Release 0.1.0 kept none. */
    script?: Script;
    revision?: Revision;
    /** A command that drew dice is committed even when it is refused. */
    refusal?: Refusal;
  };
}

/** An earlier entry, with what has followed from its commit. */
export interface History {
  entry: StoredEntry;
  /** The entry's commit and its descendants, oldest first. */
  commits: Commit[];
  /** The entries that those commits wrote or rewrote. */
  entries: StoredEntry[];
}

/** Every commit from some point to the newest, with the entries that each wrote or rewrote, one object for each. */
export type Past = readonly { commit: Commit; entries: StoredEntry[] }[];

/** What a command would do, before it is committed. */
export interface Decision {
  changes: Change[];
  /** New entries, and earlier ones rewritten. */
  entries: StoredEntry[];
  parent: number | null;
  replaced?: StoredEntry[];
  script?: Script;
  /** How many of the last entries only say how the game moved on, such as that a round is over. */
  tidyEntryCount?: number;
  revision?: Revision;
  refusal?: Commit['body']['refusal'];
}

/** What is stored of a decision that becomes the commit numbered `seq`. */
export function commitBody(
  signature: Pick<Commit['body'], 'type' | 'seatId' | 'digest'>,
  { changes, entries, replaced, script, revision, refusal }: Decision,
  seq: number,
): Commit['body'] {
  const { type, seatId, digest } = signature;
  const amended = entries.filter((entry) => entry.seq < seq).map(({ full }) => full.id);
  const body: Commit['body'] = { type, seatId, digest, changes };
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
