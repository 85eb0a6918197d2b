import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refused, type Attempt } from '@offcuff/rules';
import { packageRoot } from '../../package-root';
import type { Plan } from './plan';
import type { UvttJob } from './read';

// A worker cannot load TypeScript, so this is the built file even in tests, whose set-up builds it.
const WORKER_FILE = join(packageRoot, 'apps/server/dist/uvtt-worker.js');

/** A thread for each file, so that all its memory is given back. */
export async function readUvttInThread(workerData: UvttJob): Promise<Plan> {
  const worker = new Worker(WORKER_FILE, { workerData, execArgv: [] });
  try {
    const [{ value, refusal }] = (await once(worker, 'message')) as [Attempt<Plan>];
    if (refusal) throw new Refused(refusal);
    return value;
  } finally {
    await worker.terminate();
  }
}
