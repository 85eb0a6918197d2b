import type { TableInfo } from '@offcuff/table';
import { backUpDuringPlay } from '../backup/take';
import { localAddress } from '../listen';
import type { Settings } from '../settings';
import type { Database } from '../store/database/open';
import type { Gateway } from '../tables/gateway';

export interface TableSummary extends TableInfo {
  id: string;
  playedAt: string;
}

/** What only the person who runs the server may do. */
export interface HostCommands {
  ping(): Promise<null>;
  listTables(): Promise<TableSummary[]>;
  gmLink(tableId: string): Promise<string>;
  /** `file` is a full path, since the server may be running in another folder. */
  backUp(file: string): Promise<void>;
}

export function hostCommands(settings: Settings, { pool }: Database, gateway: Gateway): HostCommands {
  return {
    ping: () => Promise.resolve(null),
    async listTables(): Promise<TableSummary[]> {
      const { rows } = await pool.query<{ id: string; at: Date }>(
        `SELECT id, at FROM tables,
         LATERAL (SELECT at FROM commits WHERE table_id = id ORDER BY seq DESC LIMIT 1) newest
         WHERE ready ORDER BY at`,
      );
      const summaries: TableSummary[] = [];
      for (const { id, at } of rows)
        summaries.push({ id, playedAt: at.toISOString(), ...(await gateway.describe(id)) });
      return summaries;
    },
    backUp: (file) => backUpDuringPlay(pool, file),
    async gmLink(tableId): Promise<string> {
      const { code } = await gateway.hostLink(tableId);
      return `${settings.publicUrl?.href ?? localAddress(settings.host, settings.port)}#/seat/${code}`;
    },
  };
}
