import type { Chance, Pass, ServerEvents } from '@offcuff/table';
import type { Clock } from '../clock';
import type { Relay } from '../relay/relay';
import type { Store } from '../store/store';
import type { CommitQueue } from './commit-queue';
import type { SerialQueue } from './serial-queue';

/** One open connection to a table. */
export interface Watcher {
  readonly id: string;
  readonly pass: Pass;
  readonly address: string;
  /** 2 if the client asked for it. Any other client gets exactly the messages of the first release. */
  readonly protocol: 1 | 2;
  /** What it is sent whole: scenes, records, types of record, or everything. */
  opened: readonly string[];
  /** Ends the connection. `forGood` tells the client not to come back. */
  close(forGood: boolean): void;
}

/** Sends one message to many connections, encoding it once. Those who get an update must all have one protocol. */
export type Send = <Event extends keyof ServerEvents>(
  watchers: readonly Watcher[],
  event: Event,
  ...message: Parameters<ServerEvents[Event]>
) => void;

/** The outside world, as a table meets it. A simulation can replace any of it. */
export interface Services {
  store: Store;
  commits: CommitQueue;
  /** Snapshots are saved one at a time, so that many tables cannot take every connection away from commits. */
  snapshots: SerialQueue;
  clock: Clock;
  chance: Chance;
  send: Send;
  /** To the other processes, where there are any. */
  relay?: Relay | undefined;
  report: (error: unknown) => void;
}
