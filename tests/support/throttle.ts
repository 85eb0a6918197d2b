import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Transform } from 'node:stream';
import { onTestFinished } from 'vitest';

interface Options {
  /** From the server, for each connection. */
  bytesPerSecond?: number;
  /** Leaves a request for a WebSocket unanswered, as some proxies do. */
  ignoreUpgrades?: boolean;
}

function paced(bytesPerSecond: number, passed: (bytes: number) => void): Transform {
  return new Transform({
    async transform(chunk: Buffer, _encoding, done) {
      const step = Math.min(chunk.length, Math.ceil(bytesPerSecond / 20));
      for (let start = 0; start < chunk.length && !this.destroyed; start += step) {
        const piece = chunk.subarray(start, start + step);
        if (bytesPerSecond < Infinity)
          await new Promise((resolve) => setTimeout(resolve, (piece.length / bytesPerSecond) * 1_000));
        passed(piece.length);
        this.push(piece);
      }
      done();
    },
  });
}

/** A way to a port on loopback that can be slow, or stop, as a phone's connection does. */
export async function throttle(port: number, { bytesPerSecond = Infinity, ignoreUpgrades }: Options = {}) {
  const lines: { client: Socket; upstream: Socket; down: Transform }[] = [];
  const clients = new Set<Socket>();
  let received = 0;
  const server = createServer((client) => {
    clients.add(client.on('error', () => undefined).on('close', () => clients.delete(client)));
    client.once('data', (first) => {
      if (ignoreUpgrades && /^upgrade: websocket/im.test(String(first))) return;
      const upstream = connect(port, '127.0.0.1');
      const down = paced(bytesPerSecond, (bytes) => (received += bytes));
      lines.push({ client, upstream, down });
      upstream.write(first);
      client.on('error', () => upstream.destroy()).pipe(upstream);
      upstream.on('error', () => client.destroy());
      upstream.pipe(down).pipe(client);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const stream of [...clients, ...lines.flatMap(({ upstream, down }) => [upstream, down])])
      stream.destroy();
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** How many connections have reached the server. */
    connections: () => lines.length,
    /** Bytes that have come from the server. */
    received: () => received,
    /** Bytes that have gone to it. */
    sent: () => lines.reduce((bytes, { upstream }) => bytes + upstream.bytesWritten, 0),
    /** Stops reading from the server, on the connections that there are. New ones work. */
    stall: () => lines.forEach(({ upstream, down }) => upstream.unpipe(down).pause()),
    /** The same, for what is sent to the server. */
    stallUploads: () => lines.forEach(({ client, upstream }) => client.unpipe(upstream).pause()),
    flow: () =>
      lines.forEach(({ client, upstream, down }) => {
        upstream.unpipe(down).pipe(down);
        client.unpipe(upstream).pipe(upstream);
      }),
  };
}
