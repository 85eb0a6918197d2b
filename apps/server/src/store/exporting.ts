import { diceId, type Seal, type StoredEntry } from '@offcuff/table';
import type pg from 'pg';
import { entryOf, type EntryRow } from './rows';
import type { EntryQuery } from './store';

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
