import type { Refusal } from '@offcuff/rules';
import { unpackUpdate, type Acknowledgement, type PackedUpdate, type ServerEvents } from '@offcuff/table';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { onTestFinished } from 'vitest';

type Message<Event extends keyof ServerEvents> = Parameters<ServerEvents[Event]>[0];

/** A bare socket.io connection that remembers all it was sent, and never reconnects. */
export class Tab {
  readonly socket: Socket;
  /** Resolves with why the server turned the connection away, if it does. */
  readonly refused: Promise<Refusal | undefined>;
  readonly closed: Promise<string>;
  private readonly events: { event: string; message: unknown }[] = [];
  private readonly waiting = new Set<() => void>();

  constructor(url: string, token: unknown, options: Partial<ManagerOptions> = {}, frames: string[] = []) {
    const { origin, pathname } = new URL('socket.io/', url);
    this.socket = io(origin, {
      path: pathname,
      auth: { token },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.socket.io.engine.on('data', (frame) => frames.push(String(frame)));
    this.socket.onAny((event: string, message: unknown) => {
      const packed = event === 'update' && Array.isArray(message);
      this.events.push({ event, message: packed ? unpackUpdate(message as PackedUpdate) : message });
      for (const look of this.waiting) look();
    });
    this.refused = new Promise((resolve) =>
      this.socket.on('connect_error', (error: Error & { data?: Refusal }) => resolve(error.data)),
    );
    this.closed = new Promise((resolve) => this.socket.on('disconnect', resolve));
    onTestFinished(() => void this.socket.disconnect());
  }

  all<Event extends keyof ServerEvents>(event: Event): Message<Event>[] {
    return this.events
      .filter((heard) => heard.event === event)
      .map(({ message }) => message as Message<Event>);
  }

  /** The first such message, whether it has come already or is still to come. */
  heard<Event extends keyof ServerEvents>(
    event: Event,
    matches: (message: Message<Event>) => boolean = () => true,
  ): Promise<Message<Event>> {
    return new Promise((resolve) => {
      const look = (): void => {
        const found = this.all(event).find(matches);
        if (!found) return;
        this.waiting.delete(look);
        resolve(found);
      };
      this.waiting.add(look);
      look();
    });
  }

  update(seq: number): Promise<Message<'update'>> {
    return this.heard('update', (update) => update.seq === seq);
  }

  send(command: unknown): Promise<Acknowledgement> {
    return this.socket.emitWithAck('command', command);
  }

  /** A round trip that changes nothing. Whatever the server sent before it has then arrived. */
  async flush(): Promise<void> {
    await this.send(null);
  }
}
