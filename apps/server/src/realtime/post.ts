import type { Server } from 'socket.io';
import type { Send } from '../tables/services';

/** This many spectators are written to at a time. Between batches, the server sees to everything else. */
const BATCH = 100;
/** Past this many batches, spectators miss messages. They notice the gap, and get a new snapshot. */
const BACKLOG = 5_000;
/** These are for one connection, and a connection that is dismissed is closed at once. */
const URGENT: readonly string[] = ['snapshot', 'dismissed'];

/** Sends through socket.io. The seated get a message at once, and a crowd gets it in turn, in order, just after. */
export function sendThrough(io: Server): Send {
  const waiting: (() => void)[] = [];

  function work(): void {
    waiting.shift()?.();
    if (waiting.length > 0) setImmediate(work);
  }

  return (watchers, event, ...message) => {
    // To socket.io, an empty list of recipients means everyone on the server.
    const emit = (ids: string[]): void => void (ids.length > 0 && io.to(ids).emit(event, ...message));
    if (URGENT.includes(event) || (watchers.length <= BATCH && waiting.length === 0)) {
      emit(watchers.map(({ id }) => id));
      return;
    }
    emit(watchers.filter(({ pass }) => pass.seatId !== null).map(({ id }) => id));
    const crowd = watchers.filter(({ pass }) => pass.seatId === null).map(({ id }) => id);
    for (let start = 0; start < crowd.length && waiting.length < BACKLOG; start += BATCH)
      if (waiting.push(() => emit(crowd.slice(start, start + BATCH))) === 1) setImmediate(work);
  };
}
