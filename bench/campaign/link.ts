import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

interface Shape {
  roundTrip?: number;
  /** Towards the client. */
  bytesPerSecond?: number;
}

const PACKET = 1_400;

/** A way to a server on loopback that is slow, far away, or goes silent. */
export class Link {
  /** Bytes that have reached the client. */
  received = 0;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (client) => this.carry(client));

  private constructor(
    private readonly port: number,
    private readonly shape: Shape,
  ) {}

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
    this.forward(client, upstream, Infinity);
    this.forward(
      upstream,
      client,
      this.shape.bytesPerSecond ?? Infinity,
      (bytes) => (this.received += bytes),
    );
  }

  private forward(from: Socket, to: Socket, bytesPerSecond: number, count?: (bytes: number) => void): void {
    const oneWay = (this.shape.roundTrip ?? 0) / 2;
    let busyUntil = 0;
    let inOrder = Promise.resolve();
    this.sockets.add(from.on('error', () => undefined).on('close', () => void inOrder.then(() => to.end())));
    from.on('data', (chunk) => {
      const step = bytesPerSecond === Infinity ? chunk.length : PACKET;
      for (let start = 0; start < chunk.length; start += step) {
        const packet = chunk.subarray(start, start + step);
        busyUntil = Math.max(busyUntil, performance.now()) + (1_000 * packet.length) / bytesPerSecond;
        const due = busyUntil + oneWay;
        inOrder = inOrder.then(async () => {
          const wait = due - performance.now();
          if (wait > 1) await new Promise((resolve) => setTimeout(resolve, wait));
          count?.(packet.length);
          to.write(packet);
        });
      }
    });
  }
}
