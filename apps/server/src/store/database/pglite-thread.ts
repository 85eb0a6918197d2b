import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageRoot } from '../../package-root';
import type { PgliteWorkerData, WorkerReport, WorkerRequest } from './pglite-worker';

export type StartWorker = (file: string, workerData: PgliteWorkerData) => Worker;

// A worker cannot load TypeScript, so this is the built file even in tests, whose set-up builds it.
const WORKER_FILE = join(packageRoot, 'apps/server/dist/pglite-worker.js');

const startRealWorker: StartWorker = (file, workerData) => new Worker(file, { workerData, execArgv: [] });

/** One life of the thread that PGlite runs in. */
export class PgliteThread {
  /** Resolves with the reason, once the thread has ended. */
  readonly ended: Promise<Error>;
  private readonly worker: Worker;
  private reason: Error | undefined;
  private readonly waiting: ((alive: boolean) => void)[] = [];
  private alive = true;

  constructor(workerData: PgliteWorkerData, startWorker = startRealWorker) {
    this.worker = startWorker(WORKER_FILE, workerData);
    this.worker.on('error', (error) => (this.reason ??= error));
    this.worker.on('message', (report: WorkerReport) => {
      if (report === 'ready') this.waiting.shift()?.(true);
      else this.reason ??= new Error(report.died);
    });
    this.ended = new Promise((resolve) => {
      this.worker.once('exit', () => {
        this.alive = false;
        resolve(this.reason ?? new Error('The database has stopped'));
        for (const answer of this.waiting.splice(0)) answer(false);
      });
    });
  }

  /** Whether the thread says in time that it is ready: unasked when it starts, or in answer to a request. */
  async isReady(withinMs: number, request?: WorkerRequest): Promise<boolean> {
    if (!this.alive) return false;
    const answer = new Promise<boolean>((resolve) => this.waiting.push(resolve));
    if (request) this.worker.postMessage(request);
    const deadline = setTimeout(() => this.kill(), withinMs);
    return answer.finally(() => clearTimeout(deadline));
  }

  /** To PostgreSQL this is a crash, which loses nothing that it has acknowledged. */
  kill(): void {
    this.reason ??= new Error('The database stopped answering');
    void this.worker.terminate();
  }
}
