import type pg from 'pg';
import { changeInPages, relationsOf } from '../backup/relations';

const MARKED_DELETED = 'NOT ready AND importing_at IS NULL';

export async function markDeleted(pool: pg.Pool, tableId: string): Promise<void> {
  await pool.query('UPDATE tables SET ready = false, importing_at = NULL WHERE id = $1', [tableId]);
}

/** A little at a time, so that other tables' commits get their turns on the connection in between. */
export async function purge(pool: pg.Pool, tableId: string): Promise<void> {
  const { rowCount } = await pool.query(`SELECT FROM tables WHERE id = $1 AND ${MARKED_DELETED}`, [tableId]);
  if (!rowCount) return;
  const parts = (await relationsOf(pool)).filter(({ name }) => name !== 'tables');
  for (const relation of parts.toReversed()) {
    const change = `deleted AS (DELETE FROM ${relation.quoted} WHERE ctid = ANY (ARRAY(SELECT place FROM page)))`;
    await changeInPages(pool, relation, { change, tableId });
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
