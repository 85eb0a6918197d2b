import type { StoredText } from '@offcuff/table';
import type pg from 'pg';

/** What goes in one statement: little enough that play goes on around it. */
const BATCH = { rows: 100, characters: 250_000 };

export async function saveTexts(
  pool: pg.Pool,
  tableId: string,
  texts: readonly StoredText[],
  now: number,
): Promise<void> {
  const waiting = [...new Map(texts.map((one) => [one.id, one])).values()];
  while (waiting.length > 0) {
    let characters = 0;
    const past = waiting.findIndex(
      ({ text }, index) => index >= BATCH.rows || (characters += text.length) > BATCH.characters,
    );
    const batch = waiting.splice(0, past < 0 ? waiting.length : Math.max(1, past));
    // Saving it again makes it new, so that it is not freed before its commit has gone in.
    await pool.query(
      `INSERT INTO texts SELECT tables.id, one.id, one.text, $3 FROM tables, json_to_recordset($2) AS one (id text, text text)
       WHERE tables.id = $1 ON CONFLICT (table_id, id) DO UPDATE SET saved_at = excluded.saved_at`,
      [tableId, JSON.stringify(batch), new Date(now)],
    );
  }
}

/** It returns as many of the first ones as fit in a statement, and at least one unless none is there. */
export async function findTexts(
  pool: pg.Pool,
  tableId: string,
  ids: readonly string[],
): Promise<StoredText[]> {
  const { rows } = await pool.query<StoredText>(
    `SELECT id, text FROM (
       SELECT id, text, sum(octet_length(text)) OVER (ORDER BY place) - octet_length(text) AS before
       FROM unnest($2::text[]) WITH ORDINALITY AS wanted (id, place) JOIN texts USING (id) WHERE table_id = $1
     ) AS found WHERE before < $3`,
    [tableId, ids.slice(0, BATCH.rows), BATCH.characters],
  );
  return rows;
}

export async function textsSavedBefore(pool: pg.Pool, tableId: string, time: number): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    'SELECT id FROM texts WHERE table_id = $1 AND saved_at < $2',
    [tableId, new Date(time)],
  );
  return rows.map(({ id }) => id);
}

export async function removeTexts(
  pool: pg.Pool,
  tableId: string,
  ids: readonly string[],
  savedBefore: number,
): Promise<void> {
  for (let start = 0; start < ids.length; start += BATCH.rows)
    await pool.query('DELETE FROM texts WHERE table_id = $1 AND id = ANY ($2) AND saved_at < $3', [
      tableId,
      ids.slice(start, start + BATCH.rows),
      new Date(savedBefore),
    ]);
}
