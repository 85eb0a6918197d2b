import type pg from 'pg';
import { repeat, type Clock } from '../clock';
import { backupPath, backupTimes, prune } from './folder';
import { backUpDuringPlay, countTables } from './take';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** Backs up whenever the last one is a day old. It looks every hour, because a laptop's timers sleep with it. */
export class DailyBackups {
  private readonly stopping = new AbortController();
  private readonly stopLooking: () => void;
  private work: Promise<void> = Promise.resolve();

  constructor(
    private readonly pool: pg.Pool,
    private readonly dataDir: string,
    private readonly clock: Clock,
    private readonly report: (error: unknown) => void,
  ) {
    this.stopLooking = repeat(clock, HOUR, () => this.look());
  }

  look(): Promise<void> {
    this.work = this.work
      .then(() => this.backUpIfDue())
      .catch((error: unknown) => {
        if (!this.stopping.signal.aborted) this.report(error);
      });
    return this.work;
  }

  /** Gives up a backup that is under way. */
  async stop(): Promise<void> {
    this.stopLooking();
    this.stopping.abort();
    await this.work;
  }

  private async backUpIfDue(): Promise<void> {
    const { pool, dataDir } = this;
    const now = this.clock.now();
    if ((await backupTimes(dataDir, 'daily')).some((time) => Math.abs(now - time) < DAY)) return;
    // After a database is lost, backups of the new, empty one must not push out the good ones.
    if ((await countTables(pool)) === 0) return;
    await backUpDuringPlay(pool, backupPath(dataDir, 'daily', now), this.stopping.signal);
    await prune(dataDir, 'daily', now);
  }
}
