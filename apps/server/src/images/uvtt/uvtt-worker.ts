// Runs in a worker thread, because a file of hundreds of megabytes takes seconds to read.
import { parentPort, workerData } from 'node:worker_threads';
import { Refused, type Attempt } from '@offcuff/rules';
import type { UvttPlan } from './plan';
import { readUvtt, type UvttJob } from './read';

if (!parentPort) throw new Error('This file only runs as a worker thread.');

const answer: Attempt<UvttPlan> = await readUvtt(workerData as UvttJob).then(
  (value) => ({ value }),
  (error: unknown) => {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  },
);
parentPort.postMessage(answer);
