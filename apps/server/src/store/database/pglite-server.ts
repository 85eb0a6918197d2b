import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import type { PGlite } from '@electric-sql/pglite';
import { WireMessages } from './wire-messages';

const SYNC = Buffer.from('S\0\0\0\x04');

/**
 * Serves PGlite's one session to one connection at a time, and returns a way to stop. pglite-socket does the
 * same, but it copies all that it holds for every chunk that arrives, which takes 15 s for a statement of 40 MB.
 */
export async function servePglite(pglite: PGlite, path: string): Promise<() => Promise<void>> {
  const sockets = new Set<Socket>();
  let turns = Promise.resolve();

  async function converse(socket: Socket): Promise<void> {
    const messages = new WireMessages();
    // The bytes are a view of PostgreSQL's memory, which it is about to use again.
    const onRawData = (bytes: Uint8Array): void => void socket.write(Buffer.from(bytes));
    try {
      for await (const chunk of socket as AsyncIterable<Buffer>) {
        for (const message of messages.add(chunk)) await pglite.execProtocolRawStream(message, { onRawData });
      }
    } catch {
      // The client has gone, and already knows that its statement failed.
    }
    socket.destroy();
    sockets.delete(socket);
    // After an error PostgreSQL ignores everything up to a Sync, which the client may not have lived to send.
    await pglite.execProtocolRawStream(SYNC, { onRawData: () => undefined });
    if (pglite.isInTransaction()) await pglite.exec('ROLLBACK');
  }

  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => undefined));
    turns = turns.then(() => converse(socket));
  });
  await once(server.listen(path), 'listening');
  return async () => {
    server.close();
    for (const socket of sockets) socket.destroy();
    await turns;
  };
}
