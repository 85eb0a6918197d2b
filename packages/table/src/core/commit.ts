import type { Refusal } from '@offcuff/rules';
import type { Script } from './script';
import type { StoredEntry } from './log/entry';
import type { StoredRecord } from './table';

export interface Change {
  id: string;
  before: StoredRecord | null;
  after: StoredRecord | null;
}

export interface Patch<Item> {
  put?: Item[];
  drop?: string[];
}

/** How an undo or a correction changed the past. */
export interface Revision {
  /** The commits that no longer count. */
  drops: number[];
  /** What commits now count as, by `seq`. */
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

export function patchOf(changes: readonly Change[]): Patch<StoredRecord> {
  return {
    put: changes.map(({ after }) => after).filter((record) => record !== null),
    drop: changes.filter(({ after }) => !after).map(({ id }) => id),
  };
}

/** The one way that records change, on the server and in the browser. */
export function apply<Item extends { id: string }>(records: Map<string, Item>, patch: Patch<Item>): void {
  for (const id of patch.drop ?? []) records.delete(id);
  for (const record of patch.put ?? []) records.set(record.id, record);
}
