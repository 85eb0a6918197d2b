import type {
  Commit,
  History,
  LogFilter,
  LogPage,
  Position,
  Reader,
  StoredEntry,
  StoredRecord,
} from '@offcuff/table';

/** A commit with the entries that it wrote or rewrote. */
export interface Written {
  commit: Commit;
  entries: StoredEntry[];
}

export interface Append extends Written {
  tableId: string;
}

export interface SavedSnapshot {
  seq: number;
  records: StoredRecord[];
}

export interface LogQuery extends Omit<LogFilter, 'kind'> {
  readers: Reader[];
  /** Leaves out the entries that none of these may read either. */
  sharedWith?: Reader[] | undefined;
  kinds?: string[] | undefined;
  limit: number;
  /** Which end of the range the page is taken from. Either way it is given oldest first. */
  from?: 'oldest' | 'newest';
  after?: Position;
  before: Position;
}

export interface NewImage {
  id: string;
  mediaType: string;
  data: Uint8Array;
}

export interface StoredImage {
  mediaType: string;
  bytes: number;
  /** Each is fetched when it is asked for. */
  chunks: AsyncIterable<Uint8Array>;
}

/** The database refused a write outright, so it is known not to have happened. */
export class RejectedWrite extends Error {}

/** The database could not be reached, or could not do its work. It may later. */
export class StoreFailure extends Error {}

export interface Store {
  /** Whether another process may be writing too. */
  readonly shared: boolean;
  ping(): Promise<void>;
  createTable(tableId: string): Promise<void>;
  /**
   * Writes at most one commit per table, in one statement, and returns the tables whose commit went in.
   * The others' `seq` or command key was already taken.
   */
  append(batch: readonly Append[]): Promise<Set<string>>;
  heads(tableIds: readonly string[]): Promise<Map<string, number>>;
  commitsAfter(tableId: string, seq: number): Promise<Commit[]>;
  findCommit(tableId: string, key: string): Promise<Commit | undefined>;
  commitAt(tableId: string, seq: number): Promise<Commit | undefined>;
  withEntries(tableId: string, commits: readonly Commit[]): Promise<Written[]>;
  /** Of the entry at a position, or of the newest one. */
  history(tableId: string, position: Position | 'newest'): Promise<History | undefined>;
  logPage(tableId: string, query: LogQuery): Promise<LogPage>;
  loadSnapshot(tableId: string): Promise<SavedSnapshot | undefined>;
  saveSnapshot(tableId: string, snapshot: SavedSnapshot): Promise<void>;
  /** False, with nothing written, if the table's images would then take more than `room` bytes. */
  saveImage(tableId: string, image: NewImage, room: number): Promise<boolean>;
  findImage(tableId: string, imageId: string): Promise<StoredImage | undefined>;
  removeImages(tableId: string, imageIds: readonly string[]): Promise<void>;
}
