import { diceId, FORMAT, type Seal, type StoredEntry } from '@offcuff/table';
import type pg from 'pg';
import { entryRow, insertEntries } from './append';
import { entryOf, type EntryRow } from './rows';
import { TableGone, type EntryQuery, type FileSizes, type ImportBatch } from './store';

const MEASURED_AT_ONCE = 2_000;

export async function wholeEntries(
  pool: pg.Pool,
  tableId: string,
  { readers, after, through, limit }: EntryQuery,
): Promise<StoredEntry[]> {
  const { rows } = await pool.query<EntryRow>(
    `SELECT seq, n, character_id AS "characterId", audience, insiders, format, "full", cover, NULL AS memo
     FROM entries
     WHERE table_id = $1 AND (seq, n) > ($2, $3) AND seq <= $4 AND audience && $5 AND insiders && $5
     ORDER BY seq, n LIMIT $6`,
    [tableId, after.seq, after.n, through, readers, limit],
  );
  return rows.map(entryOf);
}

/** Picks the hashes out in SQL, so that the secrets beside them never leave the database. */
export async function seals(pool: pg.Pool, tableId: string, after: number, through: number): Promise<Seal[]> {
  const { rows } = await pool.query<Seal>(
    `SELECT seq, substr(change ->> 'id', length($4) + 1) AS "seatId", change -> 'after' ->> 'hash' AS hash
     FROM commits, json_array_elements(body -> 'changes') AS change
     WHERE table_id = $1 AND seq > $2 AND seq <= $3 AND starts_with(change ->> 'id', $4)
     ORDER BY seq`,
    [tableId, after, through, diceId('')],
  );
  return rows;
}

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

/** It reads only the texts' lengths, and so is quick however long they are. */
export async function fileSizes(
  pool: pg.Pool,
  tableId: string,
  textIds: readonly string[],
  assetIds: readonly string[],
): Promise<FileSizes> {
  async function total(size: string, relation: string, ids: readonly string[]): Promise<number> {
    let bytes = 0;
    for (let start = 0; start < ids.length; start += MEASURED_AT_ONCE) {
      const { rows } = await pool.query<{ bytes: number | null }>(
        `SELECT sum(${size})::float8 AS bytes FROM ${relation} WHERE table_id = $1 AND id = ANY ($2)`,
        [tableId, ids.slice(start, start + MEASURED_AT_ONCE)],
      );
      bytes += rows[0]?.bytes ?? 0;
    }
    return bytes;
  }
  return {
    texts: await total('octet_length(text)', 'texts', textIds),
    packedTexts: await total('pg_column_size(text)', 'texts', textIds),
    assets: await total('bytes', 'images', assetIds),
  };
}
