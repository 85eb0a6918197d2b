import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../../errors';
import { isDiskFull } from './disk-full';
import { PgliteThread, type StartWorker } from './pglite-thread';
import type { PgliteWorkerData } from './pglite-worker';

/** A start may have to replay the log of a whole restore. */
const START_MS = 600_000;
const REST_MS = { first: 1_000, longest: 8_000 };

/** Keeps PGlite running: a thread that dies or is stuck is replaced, as soon as the disk has room. */
export class PgliteSupervisor {
  private thread: PgliteThread;
  /** Settles when the present start has succeeded or failed. */
  private started: Promise<boolean>;
  private diskFull: Error | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly workerData: PgliteWorkerData,
    private readonly answerMs: number,
    private readonly startWorker?: StartWorker,
  ) {
    this.thread = new PgliteThread(workerData, startWorker);
    this.started = this.thread.isReady(START_MS);
  }

  async start(): Promise<void> {
    if (!(await this.started)) throw this.wouldNotStart(await this.thread.ended);
    // A rejection is left unhandled on purpose: a database that cannot start again ends the process, saying why.
    void this.supervise();
  }

  /** Resolves when a connection would be served. Rejects at once while the disk is full. */
  async ready(): Promise<void> {
    if (this.diskFull) throw this.diskFull;
    const { thread } = this;
    if (!(await this.started) || !(await thread.isReady(this.answerMs, 'ping'))) throw await thread.ended;
  }

  restart(): void {
    this.thread.kill();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    if (await this.started) await this.thread.isReady(this.answerMs, 'close');
  }

  private async supervise(): Promise<void> {
    const { signal } = this.stopping;
    for (let rest = REST_MS.first; ;) {
      const [ran, reason] = [await this.started, await this.thread.ended];
      this.diskFull = isDiskFull(reason) ? reason : undefined;
      if (this.diskFull) {
        rest = ran ? REST_MS.first : Math.min(2 * rest, REST_MS.longest);
        await sleep(rest, undefined, { signal }).catch(() => undefined);
      }
      if (signal.aborted) return;
      if (!ran && !this.diskFull) throw this.wouldNotStart(reason);

      this.thread = new PgliteThread(this.workerData, this.startWorker);
      this.started = this.thread.isReady(START_MS);
      if (await this.started) this.diskFull = undefined;
    }
  }

  private wouldNotStart(cause: Error): StartupError {
    const [reason = ''] = cause.message.split('\n');
    const advice = isDiskFull(cause)
      ? '(disk full). Make room on that disk, and start Offcuff again.'
      : `(${reason}). Check that the disk has room and that the files are yours, or restore the folder from a backup.`;
    return new StartupError(`The database in ${this.workerData.cluster} would not start ${advice}`, {
      cause,
    });
  }
}
