// Runs in a worker thread, because PGlite blocks whichever thread it is on for the length of a query.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { createCluster } from './create-cluster';
import { startDurablePglite } from './durable-pglite';
import { servePglite } from './pglite-server';

export interface PgliteWorkerData {
  cluster: string;
  socketPath: string;
}

if (!parentPort) throw new Error('This file only runs as a worker thread.');
const { cluster, socketPath } = workerData as PgliteWorkerData;

if (!existsSync(cluster)) await createCluster(cluster);
const db = await startDurablePglite(cluster).catch((error: unknown) => {
  // Emscripten throws plain objects, which would reach the main thread with nothing to read in them.
  throw error instanceof Error ? error : new Error(JSON.stringify(error));
});
const stopServing = await servePglite(db, socketPath);
parentPort.postMessage('listening');

await once(parentPort, 'message');
await stopServing();
await db.close();
parentPort.postMessage('closed');
