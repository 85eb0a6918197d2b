import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to a port on loopback that can stop reading from it, as a phone in a tunnel does. */
export async function throttle(port: number) {
  const lines = new Map<Socket, Socket>();
  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    lines.set(upstream, client);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of [...lines].flat()) socket.destroy();
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stall: () => lines.forEach((client, upstream) => upstream.unpipe(client).pause()),
    flow: () => lines.forEach((client, upstream) => upstream.pipe(client)),
  };
}
