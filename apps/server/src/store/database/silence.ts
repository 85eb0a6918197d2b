import type { Socket } from 'node:net';
import type pg from 'pg';

/** How long a statement may go with not a byte sent or received. */
export interface Patience {
  /** After this the database counts as unhealthy. */
  suspectMs: number;
  /** After this the connection is dropped, which fails the statement. */
  giveUpMs: number;
}

const LONG_WORK_MS = 3_600_000;

const atLongWork = new WeakSet<pg.ClientBase>();

/** A connection whose statements may each take an hour, until it is released. */
export async function connectForLongWork(pool: pg.Pool): Promise<pg.PoolClient> {
  const client = await pool.connect();
  atLongWork.add(client);
  return client;
}

/** What pg's types leave out. */
interface Internals {
  readyForQuery: boolean;
  connection: { stream: Socket };
}

/**
 * Drops the connections that have stopped answering, and returns a way to ask whether any is suspected of it.
 * pg's `query_timeout` would also cut off a large answer that is still arriving, and cannot be lifted for long work.
 */
export function watchForSilence(
  pool: pg.Pool,
  { suspectMs, giveUpMs }: Patience,
  onGiveUp?: () => void,
): () => boolean {
  const suspects = new Set<() => boolean>();

  pool.on('release', (_error, client) => atLongWork.delete(client));
  pool.on('connect', (client) => {
    const internals = client as unknown as Internals;
    const socket = internals.connection.stream;
    const traffic = (): number => socket.bytesRead + socket.bytesWritten;
    socket.setTimeout(suspectMs).on('timeout', () => {
      if (internals.readyForQuery) return;
      const before = traffic();
      const isSilent = (): boolean => !socket.destroyed && traffic() === before;
      const isLong = atLongWork.has(client);
      if (!isLong) suspects.add(isSilent);
      // A second wait also lets an answer be read that came while this process was busy or asleep.
      const giveUp = (): void => {
        suspects.delete(isSilent);
        if (!isSilent()) return;
        socket.destroy(new Error('The database stopped answering'));
        onGiveUp?.();
      };
      setTimeout(giveUp, isLong ? LONG_WORK_MS : giveUpMs - suspectMs).unref();
    });
  });
  return () => [...suspects].some((isSilent) => isSilent());
}
