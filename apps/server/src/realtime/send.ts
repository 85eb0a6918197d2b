import type { Server } from 'socket.io';
import type { Meter } from '../metrics';
import type { Send, Watcher } from '../tables/services';
import { ClientWriter, EncodedEvent } from './client-writer';

/** This many spectators are written to at a time. Between batches, the server sees to everything else. */
const BATCH = 100;
/** Past this many batches, spectators miss messages. They notice the gap, and get a new snapshot. */
const BACKLOG = 5_000;
/** These events begin and end a connection, so they are never queued behind a crowd's messages. */
const PERSONAL: readonly string[] = ['snapshot', 'dismissed'];

/** Sends to socket.io's clients. Players get a message at once. A crowd of spectators gets it afterwards, in order. */
export function sendThrough(io: Server, meter: Meter): Send {
  const writers = new Map<string, ClientWriter>();
  const dropped = (): void => meter.slowClientDropped();
  io.on('connection', (socket) => {
    writers.set(socket.id, new ClientWriter(socket.conn, dropped));
    socket.on('disconnect', () => writers.delete(socket.id));
  });

  const waiting: (() => void)[] = [];
  function work(): void {
    waiting.shift()?.();
    if (waiting.length > 0) setImmediate(work);
  }

  return (watchers, event, ...[message]) => {
    if (watchers.length === 0) return;
    const encoded = new EncodedEvent(event, message);
    const personal = PERSONAL.includes(event);
    const deliver = (to: readonly Watcher[]): void => {
      for (const { id } of to) writers.get(id)?.write(encoded, personal);
    };
    if (personal || (watchers.length <= BATCH && waiting.length === 0)) {
      deliver(watchers);
      return;
    }
    deliver(watchers.filter(({ pass }) => pass.seatId !== null));
    const crowd = watchers.filter(({ pass }) => pass.seatId === null);
    for (let start = 0; start < crowd.length && waiting.length < BACKLOG; start += BATCH)
      if (waiting.push(() => deliver(crowd.slice(start, start + BATCH))) === 1) setImmediate(work);
  };
}
