import type { TransportEvents } from '@offcuff/table';
import type { Socket } from 'socket.io';
import type { Watcher } from '../tables/services';
import { BACKLOG, HEAVIEST, type ClientWriter } from './client-writer';
import { Compression } from './compression';
import type { EncodedEvent } from './encoding';
import type { UnreadEvents } from './unread-events';

const PART_BYTES = 8_192;
/** A ping waits behind no more than this many parts, which take under 3 seconds at 400 kbit/s. */
const PARTS_IN_FLIGHT = 16;
const ANSWER_BYTES = 100;

interface Turn {
  weight: number;
  run(): Promise<void> | void;
  done?(): void;
}

/**
 * Keeps one client's events in order. A large one takes time to compress and to send, and whatever follows waits
 * here. With no large event under way, nothing waits.
 */
export class SendQueue {
  /** The first is under way. */
  private readonly turns: Turn[] = [];
  private backlog = 0;
  private readonly partsInFlight: Promise<void>[] = [];
  private ended = false;

  constructor(
    private readonly socket: Socket<Record<string, never>, TransportEvents['fromServer']>,
    private readonly writer: ClientWriter,
    private readonly unread: UnreadEvents,
  ) {
    socket.on('disconnect', () => {
      if (this.turns.length > 0) writer.discard();
      this.clear();
    });
  }

  send(to: Watcher, event: EncodedEvent, viaQueue: boolean): void {
    if (event.large) this.sendLarge(to, to.protocol === 2 ? event.gzipped() : event);
    else if (this.turns.length === 0) this.writer.write(event, viaQueue);
    else this.add({ weight: event.bytes, run: () => this.writer.write(event, viaQueue) });
  }

  /** Sends an answer after everything that is waiting. */
  inTurn(answer: () => void): void {
    if (this.turns.length === 0) answer();
    else this.add({ weight: ANSWER_BYTES, run: answer });
  }

  /** Gives up what is waiting, for a connection that is ending. */
  clear(): void {
    this.ended = true;
    for (const turn of this.turns.splice(0)) turn.done?.();
  }

  drop(): void {
    this.clear();
    this.writer.drop();
  }

  private sendLarge({ pass }: Watcher, event: EncodedEvent | Compression): void {
    const unwanted = event instanceof Compression ? event.want() : undefined;
    const read = pass.seatId === null ? this.unread.add(pass.tableId, event, this) : undefined;
    this.add({
      weight: Math.min(event.bytes, HEAVIEST),
      run: () => (event instanceof Compression ? this.sendParts(event) : this.writer.writeWhole(event)),
      done(): void {
        unwanted?.();
        read?.();
      },
    });
  }

  private add(turn: Turn): void {
    if (this.backlog > BACKLOG) this.drop();
    if (this.ended) turn.done?.();
    else if (this.turns.push(turn) > 1) this.backlog += turn.weight;
    else
      this.work().catch(() => {
        if (!this.ended) this.drop();
      });
  }

  private async work(): Promise<void> {
    for (let turn = this.turns[0]; turn; turn = this.turns[0]) {
      await turn.run();
      this.turns.shift()?.done?.();
      this.backlog -= this.turns[0]?.weight ?? 0;
    }
  }

  private async sendParts(gzipped: Compression): Promise<void> {
    const body = await gzipped.result;
    for (let start = 0; start < body.length; start += PART_BYTES) {
      if (this.partsInFlight.length === PARTS_IN_FLIGHT) await this.partsInFlight.shift();
      if (this.ended) return;
      const end = start + PART_BYTES;
      this.partsInFlight.push(
        new Promise((received) =>
          this.socket.emit('part', body.subarray(start, end), end >= body.length, received),
        ),
      );
    }
  }
}
