import { Socket } from 'node:net';
import type pg from 'pg';
import { createPool } from './pool';

/** Every connection to PGlite shares its one session, so this pool never has two at once. */
export function pglitePool(socketPath: string): pg.Pool {
  return createPool({
    max: 1,
    idleTimeoutMillis: 0,
    // Spelled out so that PG* variables meant for another database have no say.
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: socketsInTurn(socketPath),
    // The session outlives a connection, and pg would prepare its named statements a second time.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it, whatever its types say
    onConnect: (client) => client.query('DEALLOCATE ALL'),
  });
}

/**
 * After a failed query the pool opens a new connection while the old one may still be sending, and PGlite
 * would mix their messages and hang. So each socket connects only once the one before it has closed.
 * Connecting on pg's behalf also lets the address be a named pipe.
 */
function socketsInTurn(path: string): () => Socket {
  let allClosed: Promise<unknown> = Promise.resolve();
  return () => {
    const socket = new Socket();
    const connectNow = socket.connect.bind(socket);
    const turn = allClosed;
    allClosed = new Promise((resolve) => socket.once('close', resolve)).then(() => turn);
    return Object.assign(socket, {
      connect(): Socket {
        void turn.then(() => socket.destroyed || connectNow({ path }));
        return socket;
      },
    });
  };
}
