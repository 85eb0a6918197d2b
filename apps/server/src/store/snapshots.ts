/*
 * A snapshot is a row for each record. Rows are written a page at a time, so that other tables get their turns, and
 * each says which commit it has reached. A crash or another process may therefore leave some rows ahead of the
 * snapshot's own `seq`, and loading allows for that.
 */
import { sizeOf } from '@offcuff/table';
import type pg from 'pg';
import type { SavedRecord, SavedSnapshot, SnapshotChanges } from './store';

const PAGE = { rows: 500, bytes: 1e6 };

export async function loadSnapshot(pool: pg.Pool, tableId: string): Promise<SavedSnapshot | undefined> {
  const [head] = (
    await pool.query<{ seq: number }>('SELECT seq FROM snapshots WHERE table_id = $1', [tableId])
  ).rows;
  if (!head) return undefined;
  const records: SavedRecord[] = [];
  for (;;) {
    const { rows } = await pool.query<SavedRecord>(
      `SELECT seq, place, record FROM (
         SELECT *, sum(bytes) OVER (ORDER BY id) - bytes AS earlier
         FROM snapshot_records WHERE table_id = $1 AND id > $2 ORDER BY id LIMIT ${PAGE.rows}
       ) AS page WHERE earlier < ${PAGE.bytes} ORDER BY id`,
      [tableId, records.at(-1)?.record.id ?? ''],
    );
    if (rows.length === 0) return { seq: head.seq, records };
    // Measured a page at a time, so that the table's first command does not have to measure them all at once.
    for (const { record } of rows) sizeOf(record);
    records.push(...rows);
  }
}

function* pagesOf(records: readonly SavedRecord[]): Generator<object[]> {
  let [page, total]: [object[], number] = [[], 0];
  for (const saved of records) {
    const bytes = sizeOf(saved.record);
    page.push({ ...saved, id: saved.record.id, bytes });
    total += bytes;
    if (page.length < PAGE.rows && total < PAGE.bytes) continue;
    yield page;
    [page, total] = [[], 0];
  }
  if (page.length > 0) yield page;
}

export async function saveSnapshot(
  pool: pg.Pool,
  tableId: string,
  { seq, records, removed }: SnapshotChanges,
): Promise<void> {
  await pool.query('INSERT INTO snapshots (table_id, seq) VALUES ($1, 0) ON CONFLICT DO NOTHING', [tableId]);
  // The lock stops a slower process from bringing back a record that a newer snapshot has removed.
  for (const page of pagesOf(records))
    await pool.query(
      `WITH behind AS (SELECT FROM snapshots WHERE table_id = $1 AND seq < $2 FOR SHARE)
       INSERT INTO snapshot_records (table_id, id, seq, place, bytes, record)
       SELECT $1, id, seq, place, bytes, record
       FROM behind, json_to_recordset($3) AS r (id text, seq int, place float8, bytes int, record json) ORDER BY id
       ON CONFLICT (table_id, id) DO UPDATE
       SET seq = excluded.seq, place = excluded.place, bytes = excluded.bytes, record = excluded.record
       WHERE snapshot_records.seq < excluded.seq`,
      [tableId, seq, JSON.stringify(page)],
    );

  const advance = 'UPDATE snapshots SET seq = greatest(seq, $2) WHERE table_id = $1';
  if (removed.length === 0) {
    await pool.query(advance, [tableId, seq]);
    return;
  }
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query(advance, [tableId, seq]);
    await client.query('DELETE FROM snapshot_records WHERE table_id = $1 AND id = ANY ($3) AND seq <= $2', [
      tableId,
      seq,
      removed,
    ]);
    await client.query('COMMIT');
    client.release();
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    client.release(true);
    throw error;
  }
}
