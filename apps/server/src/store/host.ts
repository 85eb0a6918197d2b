/* What the host asks of the whole database, where the rest of the store works on one table. */
import type { Readable } from 'node:stream';
import type pg from 'pg';
import { streamBackup } from '../backup/take';
import type { Database } from './database/open';

export interface StoredTable {
  id: string;
  /** Null while it is being opened or imported. */
  newest: { seq: number; at: string } | null;
  assetBytes: number;
}

export interface HostStore {
  hostSettings(): Promise<Record<string, unknown>>;
  saveHostSetting(name: string, value: unknown, ifSaved: 'replace' | 'keep'): Promise<void>;
  /** All that are not being deleted, most recently played first. */
  storedTables(): Promise<StoredTable[]>;
  /** What the commits and entries after one `seq` and through another take on disk. */
  historyBytes(tableId: string, after: number, through: number): Promise<number>;
  snapshotBytes(tableId: string): Promise<number>;
  /** A backup file's bytes, which are read from the database only as fast as they are taken. */
  backup(): Promise<Readable>;
}

/** About what a row's other columns, its header and its place in the indexes take. */
const ROW_BYTES = 150;
const PAGE_ROWS = 2_000;
const LARGE_COLUMNS = {
  commits: ['body', 'command_key'],
  entries: ['"full"', 'cover', 'memo', 'full_words', 'cover_words'],
  snapshot_records: ['record'],
};

/** Sizes as they are stored, which are known without reading the values. */
function bytesOf(relation: keyof typeof LARGE_COLUMNS): string {
  const sizes = LARGE_COLUMNS[relation].map((column) => `coalesce(pg_column_size(${column}), 0)`);
  return `coalesce(sum(${ROW_BYTES} + ${sizes.join(' + ')}), 0)::float8 AS bytes`;
}

/** A page to a statement, so that play goes on in between. */
async function historyBytes(pool: pg.Pool, tableId: string, after: number, through: number): Promise<number> {
  let bytes = 0;
  for (const relation of ['commits', 'entries'] as const) {
    const past = `${relation} WHERE table_id = $1 AND seq > $2`;
    for (let reached = after; reached < through;) {
      const { rows } = await pool.query<{ bytes: number; last: number | null }>(
        `SELECT ${bytesOf(relation)}, max(seq) AS last FROM ${past}
         AND seq <= least($3, (SELECT seq FROM ${past} ORDER BY seq OFFSET ${PAGE_ROWS} LIMIT 1))`,
        [tableId, reached, through],
      );
      bytes += rows[0]?.bytes ?? 0;
      reached = rows[0]?.last ?? through;
    }
  }
  return bytes;
}

export function hostStore({ pool, embedded }: Database): HostStore {
  return {
    async hostSettings(): Promise<Record<string, unknown>> {
      const { rows } = await pool.query<{ name: string; value: unknown }>('SELECT * FROM host_settings');
      return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
    },
    async saveHostSetting(name, value, ifSaved): Promise<void> {
      await pool.query(
        'INSERT INTO host_settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE $3',
        [name, JSON.stringify(value), ifSaved === 'replace'],
      );
    },
    async storedTables(): Promise<StoredTable[]> {
      const { rows } = await pool.query<StoredTable>(
        `SELECT id, to_json(newest) AS newest,
           (SELECT coalesce(sum(bytes), 0)::float8 FROM images WHERE table_id = tables.id)
             + (SELECT coalesce(sum(pg_column_size(text)), 0) FROM texts WHERE table_id = tables.id) AS "assetBytes"
         FROM tables LEFT JOIN LATERAL (
           SELECT seq, at FROM commits WHERE table_id = id AND ready ORDER BY seq DESC LIMIT 1
         ) AS newest ON true
         WHERE ready OR importing_at IS NOT NULL ORDER BY at DESC, id`,
      );
      return rows;
    },
    historyBytes: (...range) => historyBytes(pool, ...range),
    async snapshotBytes(tableId): Promise<number> {
      const { rows } = await pool.query<{ bytes: number }>(
        `SELECT ${bytesOf('snapshot_records')} FROM snapshot_records WHERE table_id = $1`,
        [tableId],
      );
      return rows[0]?.bytes ?? 0;
    },
    backup: () => streamBackup(pool, embedded),
  };
}
