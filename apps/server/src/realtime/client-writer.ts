import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { Compression } from './compression';
import type { EncodedEvent } from './encoding';

/** Bytes that may wait for one connection, behind whatever is being written to it. */
export const BACKLOG = 1_000_000;
/** An event counts for no more than this, so that one large snapshot cannot get a client dropped. */
export const HEAVIEST = BACKLOG / 4;
/** With more bytes than this unsent, a connection is not keeping up. */
const KEEPING_UP = 16_384;

/** What is used of the `ws` object inside engine.io's transport, which has no public way to it. */
interface WebSocket {
  extensions: string;
  _socket: Duplex;
}

const corked: Duplex[] = [];

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

/**
 * Writes events to one client. While a WebSocket keeps up, frames go straight onto it, past engine.io. socket.io's
 * own broadcast takes about 15% more CPU for each roll at tables of six, and 60% more with 500 spectators.
 *
 * Otherwise events wait in engine.io's queue, and if that grows too long the client is dropped. It then comes back
 * for a snapshot, so nothing is lost.
 */
export class ClientWriter {
  /** None for a connection that began by polling. */
  private readonly stream: Duplex | undefined;
  private queued = 0;

  constructor(
    private readonly connection: Socket['conn'],
    private readonly dropped: () => void,
  ) {
    this.stream = connection.request.headers.upgrade === undefined ? undefined : connection.request.socket;
    connection.on('flush', () => (this.queued = 0));
    connection.on('packetCreate', ({ data = ' ' }: { data?: string }) => {
      if (this.queued > BACKLOG) this.drop();
      this.queued += Math.min(data.length, HEAVIEST);
    });
  }

  private get webSocket(): WebSocket | undefined {
    const { transport } = this.connection;
    return transport.name === 'websocket'
      ? (transport as unknown as { socket: WebSocket }).socket
      : undefined;
  }

  drop(): void {
    if (this.connection.readyState !== 'open') return;
    this.dropped();
    this.connection.close(true);
    this.discard();
  }

  /** Frees what is unsent. A WebSocket that is merely closed keeps it for another 30 seconds. */
  discard(): void {
    this.webSocket?._socket.destroy();
  }

  /** `viaQueue` forces engine.io's queue, so that the event cannot overtake the handshake, which `queued` misses. */
  write(event: EncodedEvent, viaQueue: boolean): void {
    const { stream, connection } = this;
    const clear = !viaQueue && this.queued === 0 && connection.readyState === 'open';
    if (!clear || !stream?.writable || stream.writableLength > KEEPING_UP) {
      connection.write(event.packet);
      return;
    }
    // Held to the end of this turn, so that a roller's update and answer leave in one write.
    if (stream.writableCorked === 0) {
      stream.cork();
      if (corked.push(stream) === 1) process.nextTick(uncorkAll);
    }
    stream.write(event.frame);
  }

  /** Writes a large event as one message, and resolves once it has left. WebSockets all share the same bytes. */
  async writeWhole(event: EncodedEvent): Promise<void> {
    await this.idle();
    const { webSocket, connection } = this;
    if (!webSocket) return new Promise((sent) => connection.write(event.packet, {}, () => sent()));
    const deflates = webSocket.extensions.includes('permessage-deflate');
    const frame = deflates ? await this.whileOpen(event.deflated()) : event.frame;
    if (connection.readyState === 'open')
      return new Promise((sent) => webSocket._socket.write(frame, () => sent()));
  }

  private async whileOpen(compression: Compression): Promise<Buffer> {
    const unwanted = compression.want();
    this.connection.once('close', unwanted);
    const frame = await compression.result;
    this.connection.off('close', unwanted);
    return frame;
  }

  /** Resolves when engine.io has nothing queued, and could send at once. */
  private async idle(): Promise<void> {
    const { connection } = this;
    while (!connection.transport.writable) {
      const { transport } = connection;
      await new Promise<void>((resolve) => {
        const look = (): void => {
          transport.off('ready', look);
          connection.off('upgrade', look);
          resolve();
        };
        transport.on('ready', look);
        connection.on('upgrade', look);
      });
    }
  }
}
