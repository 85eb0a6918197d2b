import type {
  History,
  LogFilter,
  LogPage,
  Position,
  Reader,
  Seal,
  StoredCommit,
  StoredEntry,
  StoredText,
  StoredRecord,
  UploadOffer,
} from '@offcuff/table';
import type { DiscordStore } from './discord';

/** A commit with the entries that it wrote or rewrote. */
export interface Written<One extends StoredCommit = StoredCommit> {
  commit: One;
  entries: StoredEntry[];
}

export interface Append extends Written {
  tableId: string;
}

export interface SavedRecord {
  /** It includes every change up to this commit, which may be later than its snapshot's. */
  seq: number;
  /** Lower for a record that was made earlier. */
  place: number;
  record: StoredRecord;
}

export interface SavedSnapshot {
  seq: number;
  records: SavedRecord[];
}

/** All that has changed since a snapshot that is known to have been saved. */
export interface SnapshotChanges extends SavedSnapshot {
  removed: string[];
}

export interface LogQuery extends Omit<LogFilter, 'kind'> {
  readers: Reader[];
  /** Leaves out the entries that none of these may read either. */
  sharedWith?: Reader[] | undefined;
  kinds?: string[] | undefined;
  /** Chat with a [[roll]] in it passes, as well as `kinds`. */
  inlineRolls?: boolean;
  limit: number;
  /** Which end of the range the page is taken from. Either way it is given oldest first. */
  from?: 'oldest' | 'newest';
  after?: Position;
  before: Position;
}

/** An uploaded file of any media type, whose id is the hash of its bytes. The database calls these `images`. */
export interface NewAsset<Data extends AssetBytes = Uint8Array> {
  id: string;
  mediaType: string;
  data: Data;
}

/** Bytes in memory, or in a file that is read a part at a time. */
export interface AssetBytes {
  length: number;
  subarray(start: number, end: number): Uint8Array | Promise<Uint8Array>;
}

/** In bytes. */
export interface FileSizes {
  texts: number;
  /** As the database has compressed them, which a zip does at least as well. */
  packedTexts: number;
  assets: number;
}

export interface StoredAsset {
  mediaType: string;
  bytes: number;
  /** Each is fetched when it is asked for. */
  chunks: AsyncIterable<Uint8Array>;
  /** The same for the bytes from `start` up to, but not including, `end`. */
  range(start: number, end: number): AsyncIterable<Uint8Array>;
}

/** The database refused a write outright, so it is known not to have happened. */
export class RejectedWrite extends Error {}

/** The database could not be reached, or could not do its work. It may later. */
export class StoreFailure extends Error {}

/** The table has been deleted, or its import has been given up or is not over. */
export class TableGone extends Error {}

/** Some of a table's entries, for export. */
export interface EntryQuery {
  readers: Reader[];
  after: Position;
  /** The last commit to read. */
  through: number;
  limit: number;
}

/** A batch of an imported table's past. */
export interface ImportBatch {
  commits?: StoredCommit[];
  entries?: StoredEntry[];
}

export interface NewUpload {
  id: string;
  sender: string;
  offer: UploadOffer;
  key: string;
}

/** A file on its way here in pieces. prisma/schema.prisma describes the fields. */
export interface StoredUpload extends NewUpload {
  received: number;
  attempts: number;
  outcome: string | null;
}

export interface UploadStore {
  find(id: string): Promise<StoredUpload | undefined>;
  /** Does nothing if the upload exists. */
  create(upload: NewUpload, now: number): Promise<void>;
  /** What the uploads with no outcome hold: everyone's, or one sender's. */
  unfinished(sender?: string): Promise<{ count: number; bytes: number }>;
  /** Adds a piece at the end of what `upload` has received. Of two pieces for one place, one counts. */
  append(upload: StoredUpload, piece: Uint8Array, now: number): Promise<void>;
  /** The path of the whole file, which may be written in `folder`. */
  fileOf(id: string, folder: string): Promise<string>;
  /** Starts the attempt after `upload`'s last. False if another has started, or has shown life since `silentSince`. */
  beginAttempt(upload: StoredUpload, now: number, silentSince: number): Promise<boolean>;
  touch(id: string, now: number): Promise<void>;
  /** With no outcome, another attempt may begin. Does nothing if one already has. */
  endAttempt(id: string, attempt: number, outcome: string | null): Promise<void>;
  /** Spares an upload that is being used. */
  remove(id: string): Promise<void>;
  /** Removes the uploads untouched since a time: all of them, or one sender's unfinished ones. */
  removeIdle(since: number, sender?: string): Promise<void>;
  /** Frees the pieces of uploads that have an outcome or are gone. Do not call it during `append`. */
  freePieces(): Promise<void>;
}

export interface Store {
  /** Whether another process may be writing too. */
  readonly shared: boolean;
  readonly uploads: UploadStore;
  readonly discord: DiscordStore;
  ping(): Promise<void>;
  createTable(tableId: string): Promise<void>;
  /**
   * Writes at most one commit per table, in one statement, and returns the tables whose commit went in.
   * The others' `seq` or command key was already taken.
   */
  append(batch: readonly Append[]): Promise<Set<string>>;
  /** Leaves out the tables that are gone. */
  heads(tableIds: readonly string[]): Promise<Map<string, number>>;
  /** Throws `TableGone`. */
  commitsAfter(tableId: string, seq: number): Promise<StoredCommit[]>;
  findCommit(tableId: string, key: string): Promise<StoredCommit | undefined>;
  commitAt(tableId: string, seq: number): Promise<StoredCommit | undefined>;
  /** The commit that ended the table's import, or 0. */
  importedThrough(tableId: string): Promise<number>;
  withEntries<One extends StoredCommit>(tableId: string, commits: readonly One[]): Promise<Written<One>[]>;
  /** The history of the entry at a position, or of the newest entry. */
  history(tableId: string, position: Position | 'newest'): Promise<History | undefined>;
  logPage(tableId: string, query: LogQuery): Promise<LogPage>;
  /** One more than a recap holds, oldest first and with no memos, after the last few before them that set a scene. */
  sessionLog(tableId: string, session: number): Promise<StoredEntry[]>;
  /** The commit up to which a seat has read the log, or null if it has never said. */
  readMark(tableId: string, seatId: string): Promise<number | null>;
  /** A mark never moves back. */
  saveReadMark(tableId: string, seatId: string, seq: number): Promise<void>;
  loadSnapshot(tableId: string): Promise<SavedSnapshot | undefined>;
  saveSnapshot(tableId: string, changes: SnapshotChanges): Promise<void>;
  /** False, with nothing written, if the table's assets would then take more than `room` bytes. */
  saveAsset(tableId: string, asset: NewAsset<AssetBytes>, room: number): Promise<boolean>;
  findAsset(tableId: string, assetId: string): Promise<StoredAsset | undefined>;
  /** With `uploadedBefore`, it spares any that have been uploaded again since. */
  removeAssets(tableId: string, assetIds: readonly string[], uploadedBefore?: Date): Promise<void>;
  /** Half-written assets are listed too. */
  assetsUploadedBefore(tableId: string, time: Date): Promise<string[]>;
  /** Includes the id of every asset that a range of commits refers to. */
  hashesInCommits(tableId: string, after: number, through: number): Promise<string[]>;
  assetIds(tableId: string): Promise<string[]>;
  fileSizes(tableId: string, textIds: readonly string[], assetIds: readonly string[]): Promise<FileSizes>;
  saveTexts(tableId: string, texts: readonly StoredText[], now: number): Promise<void>;
  /** As many of the first of them as fit in one statement. */
  findTexts(tableId: string, ids: readonly string[]): Promise<StoredText[]>;
  textsSavedBefore(tableId: string, time: number): Promise<string[]>;
  /** It spares any that have been saved again since. */
  removeTexts(tableId: string, ids: readonly string[], savedBefore: number): Promise<void>;
  /** Oldest first, with no memos. Only those whose full form the readers get. */
  wholeEntries(tableId: string, query: EntryQuery): Promise<StoredEntry[]>;
  /** What the commits in a range published of dice secrets. */
  seals(tableId: string, after: number, through: number): Promise<Seal[]>;
  /** Makes a table that nobody can reach until `finishImport`. */
  beginImport(tableId: string): Promise<void>;
  /** Also shows that the import is alive. Throws `TableGone` if it has been given up. */
  importBatch(tableId: string, batch: ImportBatch): Promise<void>;
  finishImport(tableId: string): Promise<void>;
  /** From then on no process can load the table or append to it. */
  markDeleted(tableId: string): Promise<void>;
  /** Removes the rows of a table that is marked as deleted. */
  purge(tableId: string): Promise<void>;
  /** Marks as deleted the imports that have been silent for so long, and lists every table with that mark. */
  abandoned(silentSeconds: number): Promise<string[]>;
}

/** Turns whatever a store's methods throw into a `StoreFailure`, so that callers can tell it from a bug. */
export function reportingFailures<Target extends object>(store: Target): Target {
  const fail = (cause: unknown): never => {
    if (cause instanceof RejectedWrite || cause instanceof TableGone) throw cause;
    throw new StoreFailure('The database failed', { cause });
  };
  return new Proxy(store, {
    get(target, key): unknown {
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== 'function') return member;
      return (...parameters: unknown[]) => (member.apply(target, parameters) as Promise<unknown>).catch(fail);
    },
  });
}
