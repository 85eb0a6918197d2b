import { Socket } from 'node:net';
import type pg from 'pg';
import { createPool } from './pool';

/** Every connection to PGlite shares its one session, so this pool never has two at once. */
export function pglitePool(socketPath: string, ready: () => Promise<void>): pg.Pool {
  return createPool({
    max: 1,
    idleTimeoutMillis: 0,
    // Spelled out so that PG* variables meant for another database have no say.
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: socketWhen(ready, socketPath),
    // The session outlives a connection, and pg would prepare its named statements a second time.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it, whatever its types say
    onConnect: (client) => client.query('DEALLOCATE ALL'),
  });
}

/** Connecting on pg's behalf lets it hear why the database is down, and lets the address be a named pipe. */
function socketWhen(ready: () => Promise<void>, path: string): () => Socket {
  return () => {
    const socket = new Socket();
    const connectNow = socket.connect.bind(socket);
    return Object.assign(socket, {
      connect(): Socket {
        ready().then(
          () => socket.destroyed || connectNow({ path }),
          (error: unknown) => socket.destroy(error as Error),
        );
        return socket;
      },
    });
  };
}
