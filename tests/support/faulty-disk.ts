import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { StartWorker } from '../../apps/server/src/store/database/pglite-thread';

const STATES = ['sound', 'full', 'stuck once'] as const;

// On a full disk a file can still be written over, but it cannot grow.
const FAULTS = `
  const fs = require('node:fs');
  const { state, url } = require('node:worker_threads').workerData;
  const { writeSync } = fs;
  fs.writeSync = (descriptor, buffer, offset, length, position) => {
    if (Atomics.compareExchange(state, 0, 2, 0) === 2) for (;;) Atomics.wait(state, 0, 0);
    if (Atomics.load(state, 0) === 1 && position + length > fs.fstatSync(descriptor).size)
      throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
    return writeSync(descriptor, buffer, offset, length, position);
  };
  import(url);`;

/** Runs the embedded database's real thread over a file system that a test can fill or hang. */
export function faultyDisk() {
  const state = new Int32Array(new SharedArrayBuffer(4));
  const startWorker: StartWorker = (file, data) =>
    new Worker(FAULTS, {
      eval: true,
      execArgv: [],
      workerData: { ...data, state, url: pathToFileURL(file).href },
    });
  return {
    startWorker,
    become: (next: (typeof STATES)[number]) => Atomics.store(state, 0, STATES.indexOf(next)),
  };
}
