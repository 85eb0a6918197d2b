// What `offcuff/client` gives to bots. Programs rely on it, so it only ever grows.
import type { EntryHeader } from '@offcuff/rules';
import type { GameIntent } from '@offcuff/rules/systems';
import type { TableEntry, TableIntent } from '@offcuff/table';
import type { Sent } from './outbox';
import { connect as connectUntyped, type TableClient } from './table-client';

export type { Refusal } from '@offcuff/rules';
export type { Admission, SeenRecord } from '@offcuff/table';
export { Api } from './api';
export { upload } from './upload';

/** Any command of the table or of one of its games, without its `id`. */
export type Command = TableIntent | GameIntent;

/** A line of the log. Its `kind` tells which fields it has, unless it is a game's own or a blind roll. */
export type Entry = TableEntry | (EntryHeader & { kind: `${string}.${string}` | 'blind-roll' });

type OnEntry = (
  name: 'entry' | 'rewritten' | 'revealed' | 'mismatch',
  listener: (entry: Entry) => void,
) => () => void;

/** A live view of one table from one seat, and the way to act on it. */
export interface Table extends Omit<TableClient, 'send' | 'on'> {
  /** Settles once the command has been saved or refused for good, however long the connection is down. */
  send(command: Command): Promise<Sent>;
  /** Returns a way to stop listening. */
  on: OnEntry & TableClient['on'];
}

type Given = Parameters<typeof connectUntyped>;

/** Connects to a table, and keeps reconnecting until it is closed. */
export const connect = connectUntyped as (
  api: Given[0],
  seat: Given[1],
  storage?: Given[2],
  open?: Given[3],
) => Table;
