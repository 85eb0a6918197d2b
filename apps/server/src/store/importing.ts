import { FORMAT } from '@offcuff/table';
import type pg from 'pg';
import { entryRow, insertEntries } from './append';
import { TableGone, type ImportBatch } from './store';

const IMPORT_PAST = `
  WITH alive AS (
    UPDATE tables SET importing_at = now() WHERE id = $1 AND importing_at IS NOT NULL RETURNING id
  ), committed AS (
    INSERT INTO commits (table_id, seq, command_key, parent, at, format, body)
    SELECT id, seq, key, parent, to_timestamp(at / 1000.0), ${FORMAT}, body
    FROM alive, json_to_recordset($2) AS c (seq int, key text, parent int, at bigint, body json)
  ), logged AS (
    ${insertEntries('$3')}
    WHERE EXISTS (SELECT FROM alive)
  )
  SELECT FROM alive`;

export async function beginImport(pool: pg.Pool, tableId: string): Promise<void> {
  await pool.query('INSERT INTO tables (id, ready, importing_at) VALUES ($1, false, now())', [tableId]);
}

export async function importBatch(
  pool: pg.Pool,
  tableId: string,
  { commits = [], entries = [] }: ImportBatch,
): Promise<void> {
  const rows = entries.map((entry) => entryRow(tableId, entry));
  const { rowCount } = await pool.query(IMPORT_PAST, [
    tableId,
    JSON.stringify(commits),
    JSON.stringify(rows),
  ]);
  if (!rowCount) throw new TableGone();
}

export async function finishImport(pool: pg.Pool, tableId: string): Promise<void> {
  const { rowCount } = await pool.query(
    'UPDATE tables SET ready = true, importing_at = NULL WHERE id = $1 AND importing_at IS NOT NULL',
    [tableId],
  );
  if (!rowCount) throw new TableGone();
}
