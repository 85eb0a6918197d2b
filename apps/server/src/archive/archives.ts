import type { Readable } from 'node:stream';
import { Refused } from '@offcuff/rules';
import type { OpenedTable, Rulebook } from '@offcuff/table';
import { repeat } from '../clock';
import type { Visit } from '../tables/front-desk';
import { SHUTTING_DOWN } from '../tables/refusals';
import { SerialQueue } from '../tables/serial-queue';
import type { Services } from '../tables/services';
import { exportTable } from './export';
import { importTable } from './import';
import { ArchiveReader } from './reader';

/** An import that has written nothing for this long has died with its process. */
const SILENT_SECONDS = 600;

type Parts = Pick<Services, 'store' | 'clock' | 'chance' | 'report'> & {
  games: ReadonlyMap<string, Rulebook>;
};

/** How whole tables leave and arrive: export, import and deletion. */
export class Archives {
  /** One import at a time, since each holds a table's records in memory. */
  private readonly queue = new SerialQueue();
  private readonly stopping = new AbortController();
  private readonly stopSweeping: () => void;

  constructor(private readonly parts: Parts) {
    this.stopSweeping = repeat(parts.clock, SILENT_SECONDS * 1000, () => this.sweep());
  }

  export(visit: Visit): Promise<{ tableName: string; zip: Readable }> {
    return exportTable(this.parts.store, visit, this.parts.clock.now());
  }

  import(file: string): Promise<OpenedTable> {
    const { store, clock, chance, games, report } = this.parts;
    const { signal } = this.stopping;
    return this.queue.run(async () => {
      signal.throwIfAborted();
      const tableId = chance.id();
      try {
        return await ArchiveReader.use(file, games, (archive) =>
          importTable(store, tableId, archive, { now: clock.now(), chance }, signal),
        );
      } catch (error) {
        await store
          .condemn(tableId)
          .then(() => store.purge(tableId))
          .catch(report);
        throw error;
      }
    });
  }

  async delete({ table, pass }: Visit): Promise<void> {
    await table.condemn(pass);
    // The table is gone whatever happens here, and a sweep removes what is left.
    await this.parts.store.purge(table.state.id).catch(this.parts.report);
  }

  /** Removes what crashed imports and deletions left behind. */
  sweep(): Promise<void> {
    const { store, report } = this.parts;
    return this.queue
      .run(async () => {
        // Between this process's imports, only another process can have one under way.
        for (const tableId of await store.abandoned(store.shared ? SILENT_SECONDS : 0))
          await store.purge(tableId);
      })
      .catch(report);
  }

  async close(): Promise<void> {
    this.stopSweeping();
    this.stopping.abort(new Refused(SHUTTING_DOWN));
    await this.queue.drained();
  }
}
