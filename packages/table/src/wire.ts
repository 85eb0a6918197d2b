import type { EntryHeader, Refusal, Viewer } from '@offcuff/rules';
import type { Patch } from './core/records';
import type { SeenRecord } from './features/index';
import type { ImportedNotes } from './features/journal/note-files';
import type { HeardSignal, Signal } from './features/maps/signals';
import type { AdventureContents } from './features/prep/bringing';
import type { OpenedTable } from './features/seats/open-table';

export interface LogPage {
  /** Oldest first. */
  entries: EntryHeader[];
  /** The cursor for the page before this one, or null at the start of the log. */
  before: string | null;
}

export interface Snapshot extends LogPage {
  seq: number;
  you: Viewer;
  records: SeenRecord[];
  /** Entries up to this commit came in an archive, and cannot be undone, corrected or tried again. */
  importedThrough?: number;
}

export interface Update extends Patch<SeenRecord> {
  seq: number;
  /** New entries, and earlier ones to replace by id. */
  entries: EntryHeader[];
}

/** What protocol 2 adds to keep the connection itself going. Nothing above the transport sees these. */
export interface TransportEvents {
  fromServer: {
    /** The next piece of a large event, which is the gzip of the JSON `[event, message]`. */
    part: (bytes: Uint8Array<ArrayBuffer>, last: boolean, received: () => void) => void;
  };
  fromClient: {
    /** Answered at once, to show that the connection works. */
    probe: (answered: () => void) => void;
  };
}

/** What a socket gains and loses by opening and closing things, as of the commit `seq`. */
export interface Opened extends Patch<SeenRecord> {
  seq: number;
}

export interface Presence {
  seats: string[];
  spectators: number;
}

export type Acknowledgement = { seq: number } | { error: Refusal };

export interface ServerEvents {
  snapshot: (snapshot: Snapshot) => void;
  update: (update: Update) => void;
  opened: (opened: Opened) => void;
  presence: (presence: Presence) => void;
  /** The newest commit, sent now and then so that a lost last update is noticed. */
  head: (head: { seq: number }) => void;
  /** The token no longer opens the table. The socket closes next. */
  dismissed: (refusal: Refusal) => void;
  signal: (signal: HeardSignal) => void;
}

export interface ClientEvents {
  command: (command: unknown, acknowledge: (answer: Acknowledgement) => void) => void;
  /** Asks for a new snapshot. */
  resync: () => void;
  /** Under protocol 2, lists all that the socket now has open. */
  open: (ids: string[]) => void;
  /** Gets no answer, and may be dropped. */
  signal: (signal: Signal) => void;
}

/** What a browser needs to play a table's sounds. */
export interface Listening {
  /** The server's clock. */
  now: number;
  /** Stands in for the token in a sound's address. */
  ticket: string;
}

export interface PageListing {
  id: string;
  title: string;
  folder: string;
  /** In a search: some words around the first that was found. */
  excerpt?: string;
}

/** A page's Markdown as one viewer may read it. `edition` is as in their record of the page. */
export interface PageText {
  id: string;
  title: string;
  text: string;
  edition: string;
}

export interface PageHistory {
  /** Newest first. */
  versions: { edition: string; at: number; author: string }[];
}

/** What each kind of upload is answered with. */
export interface UploadAnswers {
  portrait: { imageId: string };
  picture: { imageId: string };
  map: { sceneId: string; width: number; height: number; grid: { columns: number; rows: number } };
  sound: { soundId: string };
  notes: ImportedNotes;
  archive: OpenedTable;
  adventure: AdventureContents;
}

export type UploadKind = keyof UploadAnswers;

/** What a sender says of a file before sending any of it. */
export interface UploadOffer<Kind extends UploadKind = UploadKind> {
  kind: Kind;
  name: string;
  bytes: number;
  /** For a map: the scene to put it in. */
  sceneId?: string | undefined;
}

export interface UploadStatus<Answer = object> {
  /** Where the next piece must start. */
  received: number;
  /** Once the file has been used. */
  answer?: Answer;
}
