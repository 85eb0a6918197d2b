import type pg from 'pg';
import { pastKey, relationsOf, type Relation } from '../backup/relations';

const MARKED_DELETED = 'NOT ready AND importing_at IS NULL';

/** How much goes in one statement. The bytes are as stored, after compression. */
const PAGE = { rows: 2_000, bytes: 2e6 };

export async function markDeleted(pool: pg.Pool, tableId: string): Promise<void> {
  await pool.query('UPDATE tables SET ready = false, importing_at = NULL WHERE id = $1', [tableId]);
}

/** Deletes the next of a table's rows, and gives the key of the last. */
function deletePage({ quoted, columns, key }: Relation, past: string): string {
  const keys = key.join(', ');
  const size = columns.map((column) => `coalesce(pg_column_size(${column}), 0)`).join(' + ');
  return `
    WITH next AS (
      SELECT ctid AS place, ${keys}, ${size} AS size FROM ${quoted}
      WHERE table_id = $1 AND ${past} ORDER BY ${keys} LIMIT ${PAGE.rows}
    ), page AS (
      SELECT * FROM (SELECT *, sum(size) OVER (ORDER BY ${keys}) - size AS bytes_before FROM next) AS sized
      WHERE bytes_before < ${PAGE.bytes}
    ), deleted AS (
      DELETE FROM ${quoted} WHERE ctid = ANY (ARRAY(SELECT place FROM page))
    )
    SELECT ${keys} FROM page ORDER BY bytes_before DESC LIMIT 1`;
}

/** A little at a time, so that other tables' commits get their turns on the connection in between. */
export async function purge(pool: pg.Pool, tableId: string): Promise<void> {
  const { rowCount } = await pool.query(`SELECT FROM tables WHERE id = $1 AND ${MARKED_DELETED}`, [tableId]);
  if (!rowCount) return;
  const parts = (await relationsOf(pool)).filter(({ name }) => name !== 'tables');
  for (const relation of parts.toReversed()) {
    for (let last: unknown[] | undefined = []; last;) {
      const { rows }: pg.QueryArrayResult = await pool.query({
        text: deletePage(relation, last.length > 0 ? pastKey(relation.key, 2, true) : 'true'),
        values: [tableId, ...last],
        rowMode: 'array',
      });
      last = rows[0];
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
