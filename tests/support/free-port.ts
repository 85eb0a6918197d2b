import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

// Below the ports that the system hands out by itself, any of which a test running alongside may be given.
const FIRST = 20_000;
const COUNT = 5_000;

async function occupy(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/**
 * A loopback port that nothing listens on, for a program that must come back on the same one.
 * A twin port stays occupied until this process ends, which keeps every other caller off it.
 */
export async function freePort(): Promise<number> {
  const start = randomInt(COUNT);
  for (let tried = 0; tried < COUNT; tried++) {
    const port = FIRST + ((start + tried) % COUNT);
    const twin = await occupy(port + COUNT);
    const server = twin?.unref() && (await occupy(port));
    if (!server) continue;
    await once(server.close(), 'close');
    return port;
  }
  throw new Error('No loopback port is free.');
}
