import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { StartupError } from '../../errors';
import { packageRoot } from '../../package-root';
import type { PgliteWorkerData } from './pglite-worker';

export interface PgliteThread {
  stop(): Promise<void>;
}

// A worker cannot load TypeScript, so this is the built file even in tests, whose set-up builds it.
const WORKER_FILE = join(packageRoot, 'apps/server/dist/pglite-worker.js');

export async function startPgliteThread(workerData: PgliteWorkerData): Promise<PgliteThread> {
  const worker = new Worker(WORKER_FILE, { workerData, execArgv: [] });
  try {
    await once(worker, 'message');
  } catch (cause) {
    const [reason] = (cause instanceof Error ? cause.message : String(cause)).split('\n');
    throw new StartupError(
      `The database in ${workerData.cluster} would not start (${reason ?? ''}). ` +
        'Check that the disk has room and that the files are yours, or restore the folder from a backup.',
      { cause },
    );
  }
  // From here an 'error' is left unhandled on purpose: only a restart can recover a database that died.
  return {
    async stop(): Promise<void> {
      worker.postMessage('close');
      await once(worker, 'message');
      await worker.terminate();
    },
  };
}
