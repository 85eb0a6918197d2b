import { packUpdate, type Update } from '@offcuff/table';
import type { Server, Socket } from 'socket.io';
import type { Clock } from '../clock';
import type { Meter } from '../metrics';
import type { RateLimit } from '../rate-limits';
import type { Send, Watcher } from '../tables/services';
import { ClientWriter } from './client-writer';
import { EncodedEvent } from './encoding';
import { RecentSnapshots } from './recent-snapshots';
import { limitResyncs } from './resync-limit';
import { SendQueue } from './send-queue';
import { LEAST_COST, type SnapshotTurns } from './snapshot-turns';
import { UnreadEvents } from './unread-events';

/** This many spectators are written to at a time. Between batches, the server sees to everything else. */
const BATCH = 100;
/** Past this many batches, spectators miss messages. They notice the gap, and get a new snapshot. */
const BACKLOG = 5_000;
/** These events begin and end a connection, so they are never queued behind a crowd's messages. */
const PERSONAL: readonly string[] = ['snapshot', 'dismissed'];

/** Sends to socket.io's clients. Players get a message at once. A crowd of spectators gets it afterwards, in order. */
export function sendThrough(
  io: Server,
  meter: Meter,
  clock: Clock,
  resyncs: RateLimit,
  turns: SnapshotTurns,
): Send {
  const queues = new Map<string, SendQueue>();
  const recent = new RecentSnapshots(clock);
  const unread = new UnreadEvents();
  const dropped = (): void => meter.slowClientDropped();
  io.on('connection', (socket) => {
    const queue = new SendQueue(socket, new ClientWriter(socket.conn, dropped), unread);
    queues.set(socket.id, queue);
    socket.on('disconnect', () => queues.delete(socket.id));
    answerInOrder(socket, queue);
    limitResyncs(socket, resyncs, clock);
  });

  const waiting: (() => void)[] = [];
  function work(): void {
    waiting.shift()?.();
    if (waiting.length > 0) setImmediate(work);
  }

  return (watchers, event, ...[message]) => {
    const [first] = watchers;
    if (!first) return;
    const packs = event === 'update' && first.protocol === 2;
    const encoded =
      event === 'snapshot'
        ? recent.encode(first, message)
        : new EncodedEvent(event, packs ? packUpdate(message as Update) : message);
    if (event === 'snapshot') resyncs.charge(first.id, encoded.bytes);
    if (event === 'opened') resyncs.charge(first.id, Math.max(encoded.bytes, LEAST_COST));
    if (event === 'snapshot' || event === 'opened') turns.charge(first, encoded.bytes);
    // The socket closes next, so this cannot wait its turn.
    if (event === 'dismissed') for (const { id } of watchers) queues.get(id)?.clear();
    const personal = PERSONAL.includes(event);
    const deliver = (to: readonly Watcher[]): void => {
      for (const watcher of to) queues.get(watcher.id)?.send(watcher, encoded, personal);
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

/** A command's answer must not overtake its update. A probe's is meant to. */
function answerInOrder(socket: Socket, queue: SendQueue): void {
  socket.use((incoming, next) => {
    const acknowledge: unknown = incoming.at(-1);
    if (typeof acknowledge === 'function' && incoming[0] !== 'probe')
      incoming[incoming.length - 1] = (answer: unknown): void =>
        queue.inTurn(() => (acknowledge as (answer: unknown) => void)(answer));
    next();
  });
  socket.on('probe', (acknowledge: unknown) => {
    if (typeof acknowledge === 'function') (acknowledge as () => void)();
  });
}
