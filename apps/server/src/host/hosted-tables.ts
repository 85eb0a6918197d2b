import { statfs } from 'node:fs/promises';
import { Refused, refuse, type Refusal } from '@offcuff/rules';
import type { HostedTable, HostReport, TableInfo } from '@offcuff/table';
import type { Store } from '../store/store';
import type { Tables } from '../tables/tables';
import type { Storage } from './storage';

const DELETED_BY_HOST: Refusal = { code: 'not-found', message: 'The server’s host has deleted this table.' };

type Names = Pick<TableInfo, 'tableName' | 'system' | 'gameName' | 'gmName'>;

/** Every table on the server, as its host sees it: from the outside. */
export class HostedTables {
  /** Reading a table's name means loading it, so names are kept until the table next changes. */
  private readonly names = new Map<string, Names & { seq: number }>();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly storage: Storage,
    private readonly dataDir: string,
  ) {}

  /** Lists the tables from one place up to another, and adds up all of them. */
  async report(from = 0, to = Infinity): Promise<Omit<HostReport, 'limits'>> {
    const all = await this.storage.measure();
    const played = all.flatMap(({ id, bytes, newest }) => (newest ? { id, bytes, ...newest } : []));
    const tables: HostedTable[] = [];
    for (const { id, bytes, seq, at } of played.slice(from, to)) {
      const { tableName, system, gameName, gmName } = await this.namesOf(id, seq);
      tables.push({ id, tableName, system, gameName, gmName, playedAt: new Date(at).toISOString(), bytes });
    }
    const disk = this.store.shared ? undefined : await statfs(this.dataDir).catch(() => undefined);
    return {
      tables,
      count: played.length,
      bytes: all.reduce((sum, { bytes }) => sum + bytes, 0),
      freeBytes: disk ? disk.bavail * disk.bsize : null,
    };
  }

  /** Returns the name that it had. */
  async delete(id: string): Promise<string> {
    const seq = (await this.store.heads([id])).get(id) ?? refuse(`There is no table ${id}.`, 'not-found');
    const { tableName } = await this.namesOf(id, seq);
    await (this.tables.inMemory(id)?.deleteFor(DELETED_BY_HOST) ?? this.store.markDeleted(id));
    this.names.delete(id);
    await this.store.purge(id);
    return tableName;
  }

  private async namesOf(id: string, seq: number): Promise<Names> {
    const known = this.names.get(id);
    if (known?.seq === seq) return known;
    // A table of a game that this server does not run still takes room, and can still be deleted.
    const info = await this.tables.describe(id).catch((error: unknown) => {
      if (error instanceof Refused && error.refusal.code !== 'unavailable') return undefined;
      throw error;
    });
    const names = {
      ...(info ?? { tableName: 'A table that cannot be opened', system: '', gmName: '' }),
      seq,
    };
    this.names.set(id, names);
    return names;
  }
}
