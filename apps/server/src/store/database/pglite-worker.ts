// Runs in a worker thread, because PGlite blocks whichever thread it is on for the length of a query.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { createCluster } from './create-cluster';
import { startDurablePglite } from './durable-pglite';

export interface PgliteWorkerData {
  cluster: string;
  socketPath: string;
}

// The pool has one connection, but this side may see the next arrive before it has seen the last one go.
const MAX_CONNECTIONS = 4;

if (!parentPort) throw new Error('This file only runs as a worker thread.');
const { cluster, socketPath } = workerData as PgliteWorkerData;

if (!existsSync(cluster)) await createCluster(cluster);
const db = await startDurablePglite(cluster).catch((error: unknown) => {
  // Emscripten throws plain objects, which would reach the main thread with nothing to read in them.
  throw error instanceof Error ? error : new Error(JSON.stringify(error));
});
const server = new PGLiteSocketServer({ db, path: socketPath, maxConnections: MAX_CONNECTIONS });
await server.start();
parentPort.postMessage('listening');

await once(parentPort, 'message');
await server.stop();
await db.close();
parentPort.postMessage('closed');
