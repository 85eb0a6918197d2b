import type pg from 'pg';

const MARKED_DELETED = 'NOT ready AND importing_at IS NULL';

/** What can be large, with the column that orders it and how many rows go in one statement. */
const BULK = [
  { relation: 'entries', key: 'seq', first: 0, rows: 2_000 },
  { relation: 'commits', key: 'seq', first: 0, rows: 2_000 },
  { relation: 'images', key: 'id', first: '', rows: 10 },
];

export async function markDeleted(pool: pg.Pool, tableId: string): Promise<void> {
  await pool.query('UPDATE tables SET ready = false, importing_at = NULL WHERE id = $1', [tableId]);
}

/** A little at a time, so that other tables' commits get their turns on the connection in between. */
export async function purge(pool: pg.Pool, tableId: string): Promise<void> {
  const { rowCount } = await pool.query(`SELECT FROM tables WHERE id = $1 AND ${MARKED_DELETED}`, [tableId]);
  if (!rowCount) return;
  for (const { relation, key, first, rows } of BULK) {
    let after: unknown = first;
    while (after !== null) {
      const gone = await pool.query<{ last: unknown }>(
        `WITH page AS (
           SELECT max(${key}) AS last
           FROM (SELECT ${key} FROM ${relation} WHERE table_id = $1 AND ${key} > $2 ORDER BY ${key} LIMIT ${rows}) AS next
         ), deleted AS (
           DELETE FROM ${relation} WHERE table_id = $1 AND ${key} > $2 AND ${key} <= (SELECT last FROM page)
         )
         SELECT last FROM page`,
        [tableId, after],
      );
      after = gone.rows[0]?.last ?? null;
    }
  }
  await pool.query('DELETE FROM tables WHERE id = $1', [tableId]);
}

export async function abandoned(pool: pg.Pool, silentSeconds: number): Promise<string[]> {
  await pool.query(
    'UPDATE tables SET importing_at = NULL WHERE importing_at <= now() - make_interval(secs => $1)',
    [silentSeconds],
  );
  const { rows } = await pool.query<{ id: string }>(`SELECT id FROM tables WHERE ${MARKED_DELETED}`);
  return rows.map(({ id }) => id);
}
