import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

interface Shape {
  roundTrip?: number;
  /** Towards the client, for all its connections together. */
  bytesPerSecond?: number;
  /** A new connection carries nothing for one round trip, as TCP's does not. */
  handshake?: boolean;
}

/** One direction of travel. */
interface Lane {
  bytesPerSecond: number;
  /** When it will have sent all that it has been given. */
  busyUntil: number;
}

const PACKET = 1_400;

async function until(time: number): Promise<void> {
  const wait = time - performance.now();
  if (wait > 1) await new Promise((resolve) => setTimeout(resolve, wait));
}

/** A way to a server on loopback that is slow, far away, or goes silent. */
export class Link {
  /** Bytes that have reached the client. */
  received = 0;
  private readonly towardsClient: Lane;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (client) => this.carry(client));

  private constructor(
    private readonly port: number,
    private readonly shape: Shape,
  ) {
    this.towardsClient = { bytesPerSecond: shape.bytesPerSecond ?? Infinity, busyUntil: 0 };
  }

  static async to(url: string, shape: Shape = {}): Promise<Link> {
    const link = new Link(Number(new URL(url).port), shape);
    await once(link.server.listen(0, '127.0.0.1'), 'listening');
    return link;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  /** The connections that there are carry nothing more, and neither end is told. New ones work. */
  goSilent(): void {
    for (const socket of this.sockets) socket.removeAllListeners('data').removeAllListeners('close').pause();
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private carry(client: Socket): void {
    const upstream = connect({ port: this.port, host: '127.0.0.1', noDelay: true });
    const { roundTrip = 0, handshake } = this.shape;
    const open = performance.now() + (handshake ? roundTrip : 0);
    this.forward(client, upstream, { bytesPerSecond: Infinity, busyUntil: open });
    this.forward(upstream, client, this.towardsClient, (bytes) => (this.received += bytes));
  }

  private forward(from: Socket, to: Socket, lane: Lane, count?: (bytes: number) => void): void {
    const oneWay = (this.shape.roundTrip ?? 0) / 2;
    const { bytesPerSecond } = lane;
    let sent = Promise.resolve(0);
    let inOrder = Promise.resolve();
    this.sockets.add(from.on('error', () => undefined).on('close', () => void inOrder.then(() => to.end())));
    from.on('data', (chunk) => {
      const given = performance.now();
      const step = bytesPerSecond === Infinity ? chunk.length : PACKET;
      for (let start = 0; start < chunk.length; start += step) {
        const packet = chunk.subarray(start, start + step);
        // A packet joins the queue when the one before it has left, so connections take turns.
        const leaving = sent.then(async () => {
          const left = Math.max(lane.busyUntil, given) + (1_000 * packet.length) / bytesPerSecond;
          lane.busyUntil = left;
          await until(left);
          return left;
        });
        sent = leaving;
        inOrder = inOrder.then(async () => {
          await until((await leaving) + oneWay);
          count?.(packet.length);
          to.write(packet);
        });
      }
    });
  }
}
