import type { DiceSource } from '@offcuff/rules';
import type { StoredEntry } from './log/entry';
import type { Change, Commit, Revision } from './commit';
import type { Script } from './script';

/** Every source of randomness, passed in so that deciding stays pure. */
export interface Chance {
  id(): string;
  secret(): string;
  dice: DiceSource;
  /** Without it every roll comes from `dice`, and is unchecked. */
  fairDice?: (secret: string, nonce: string) => DiceSource;
  /** The same as `hashOf`, where the platform has a quicker way. */
  hash?: (text: string) => string;
}

/** An earlier entry, with what has followed from its commit. */
export interface History {
  entry: StoredEntry;
  /** The entry's commit and its descendants, oldest first. */
  commits: Commit[];
  /** The entries that those commits wrote or rewrote. */
  entries: StoredEntry[];
}

/** Every commit from some point to the newest, with the entries that each wrote or rewrote. */
export type Past = readonly { commit: Commit; entries: StoredEntry[] }[];

export interface Context {
  now: number;
  chance: Chance;
  history?: History | undefined;
  /** The commit that the command's `commitSeq` names. */
  cited?: Commit | undefined;
  /** For an undo or a correction: what must be played again. Missing if that is too much. */
  past?: Past | undefined;
  /** In a replay, the command's earlier run. */
  script?: Script | undefined;
  /** The hash of the token that a command came with. */
  device?: string;
}

export interface Outcome {
  changes: Change[];
  /** New entries, and earlier ones rewritten. */
  entries: StoredEntry[];
  parent: number | null;
  replaced?: StoredEntry[];
  script?: Script;
  /** How many of the last entries only say how the game moved on, such as that a round is over. */
  followingLines?: number;
  revision?: Revision;
  refusal?: Commit['body']['refusal'];
}
