import type { Plaque } from '@offcuff/table';
import { localAddress } from '../addresses';
import { backUpDuringPlay } from '../backup/take';
import type { Settings } from '../settings';
import type { Database } from '../store/database/open';
import type { FrontDesk } from '../tables/front-desk';

export interface TableSummary extends Plaque {
  id: string;
  playedAt: string;
}

/** What only the person who runs the server may do. */
export interface HostDuties {
  ping(): Promise<null>;
  listTables(): Promise<TableSummary[]>;
  gmLink(tableId: string): Promise<string>;
  /** `file` is a full path, since the server may be running in another folder. */
  backUp(file: string): Promise<void>;
}

export function hostDuties(settings: Settings, { pool }: Database, desk: FrontDesk): HostDuties {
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
        summaries.push({ id, playedAt: at.toISOString(), ...(await desk.describe(id)) });
      return summaries;
    },
    backUp: (file) => backUpDuringPlay(pool, file),
    async gmLink(tableId): Promise<string> {
      const { code } = await desk.hostLink(tableId);
      return `${settings.publicUrl?.href ?? localAddress(settings.host, settings.port)}#/seat/${code}`;
    },
  };
}
