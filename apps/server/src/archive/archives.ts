import type { Readable } from 'node:stream';
import { LIMITS, Refused } from '@offcuff/rules';
import type { OpenedTable, Rulebook } from '@offcuff/table';
import { repeat } from '../clock';
import type { Caller } from '../tables/gateway';
import { SHUTTING_DOWN } from '../tables/refusals';
import { SerialQueue } from '../tables/serial-queue';
import type { Services } from '../tables/services';
import { Adventures } from './adventures';
import { exportSourceOf, exportTable } from './export';
import { importTable, type TableSource } from './import';
import { asTableSource, prepSourceOf, requireGm } from './prep';
import { ArchiveReader } from './reader';

export const ARCHIVE = { what: 'An archive', megabytes: LIMITS.archive.megabytes };

/** An import that has written nothing for this long has died with its process. */
const SILENT_SECONDS = 600;

type ArchiveServices = Pick<Services, 'store' | 'clock' | 'chance' | 'report'> & {
  games: ReadonlyMap<string, Rulebook>;
};

/** How whole tables leave and arrive: export, import, copying and deletion. */
export class Archives {
  readonly adventures: Adventures;
  /** One import at a time, since each holds a table's records in memory. */
  private readonly queue = new SerialQueue();
  private readonly stopping = new AbortController();
  private readonly stopSweeping: () => void;

  constructor(private readonly services: ArchiveServices) {
    this.adventures = new Adventures(services, (file, use) => this.read(file, use));
    this.stopSweeping = repeat(services.clock, SILENT_SECONDS * 1000, () => this.sweep());
  }

  async export(caller: Caller): Promise<{ tableName: string; zip: Readable }> {
    return exportTable(this.services.store, caller, await exportSourceOf(caller), this.services.clock.now());
  }

  /** The table's prep, as an archive. Anyone may come to open it, so it does not name its GM. */
  async exportPrep(caller: Caller): Promise<{ tableName: string; zip: Readable }> {
    const { store, clock, chance } = this.services;
    const source = await prepSourceOf(store, caller, { seatId: chance.id(), gmName: 'GM' });
    return exportTable(store, caller, source, clock.now());
  }

  import(file: string, tableId = this.services.chance.id()): Promise<OpenedTable> {
    return this.read(file, (archive) => this.fill(tableId, archive));
  }

  /** Opens a new table with this one's prep. */
  copy(caller: Caller, tableName: string): Promise<OpenedTable> {
    const { store, chance } = this.services;
    return this.inTurn(async () => {
      const group = { seatId: chance.id(), gmName: requireGm(caller).name, tableName };
      return this.fill(chance.id(), asTableSource(store, caller, await prepSourceOf(store, caller, group)));
    });
  }

  /** Removes what an import made, whole or not, when nobody has been given its seat. */
  async discard(tableId: string): Promise<void> {
    await this.services.store.markDeleted(tableId);
    await this.services.store.purge(tableId);
  }

  async delete({ table, pass }: Caller): Promise<void> {
    await table.delete(pass);
    // The table is gone whatever happens here, and a sweep removes what is left.
    await this.services.store.purge(table.state.id).catch(this.services.report);
  }

  /** Removes what crashed imports and deletions left behind. */
  sweep(): Promise<void> {
    const { store, report } = this.services;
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

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.queue.run(() => {
      this.stopping.signal.throwIfAborted();
      return work();
    });
  }

  private read<Result>(file: string, use: (archive: ArchiveReader) => Promise<Result>): Promise<Result> {
    return this.inTurn(() => ArchiveReader.use(file, this.services.games, use));
  }

  private async fill(tableId: string, source: TableSource): Promise<OpenedTable> {
    const { store, clock, chance, report } = this.services;
    try {
      return await importTable(store, tableId, source, { now: clock.now(), chance }, this.stopping.signal);
    } catch (error) {
      await this.discard(tableId).catch(report);
      throw error;
    }
  }
}
