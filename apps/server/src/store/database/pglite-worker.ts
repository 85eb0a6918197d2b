// Runs in a worker thread, because PGlite blocks whichever thread it is on for the length of a query.
import { on } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { createCluster } from './create-cluster';
import { startDurablePglite } from './durable-pglite';
import { watchForDeath } from './pglite-death';
import { servePglite } from './pglite-server';

export interface PgliteWorkerData {
  cluster: string;
  socketPath: string;
}

export type WorkerRequest = 'ping' | 'close';
export type WorkerReport = 'ready' | { died: string };

if (!parentPort) throw new Error('This file only runs as a worker thread.');
const parent = parentPort;
const { cluster, socketPath } = workerData as PgliteWorkerData;

function report(message: WorkerReport): void {
  parent.postMessage(message);
}

function die(reason: string): never {
  report({ died: reason });
  // In a worker this ends only the thread.
  process.exit(1);
}

if (!existsSync(cluster)) await createCluster(cluster);
const watch = watchForDeath(die);
const db = await startDurablePglite(cluster, watch).catch((error: unknown) => watch.die(error));
// A thread that died has left its socket's file behind.
if (process.platform !== 'win32') rmSync(socketPath, { force: true });
const stopServing = await servePglite(db, socketPath);
report('ready');

for await (const [request] of on(parent, 'message') as AsyncIterable<[WorkerRequest]>) {
  if (request === 'close') break;
  report('ready');
}
await stopServing();
await db.close();
process.exit(0);
