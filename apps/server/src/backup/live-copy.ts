/*
 * A transaction as long as a backup would stop play, since the embedded database has one connection. So each
 * table is copied in pages up to a fixed commit, and then brought level with whatever was played meanwhile.
 * Restoring takes the later copy of a row.
 */
import type pg from 'pg';
import { pagesOf, relationsOf, type Page, type Queryable, type Relation } from './relations';

/** Tells a restore to leave out a table that was deleted while it was being copied. */
export interface Withdrawal {
  withdraw: string;
}

/** With no more commits than this to catch up on, play can wait for them. */
const LAST_STRETCH = 200;

const REWRITTEN = `ARRAY(
  SELECT split_part(json_array_elements_text(body -> 'amended'), '.', 1)::int
  FROM commits WHERE table_id = $1 AND seq > $2 AND seq <= $3
)`;
const IN_RANGE = 'table_id = $1 AND seq > $2 AND seq <= $3';

type Named = (name: string) => Relation;

async function headOf(database: Queryable, tableId: string): Promise<number> {
  const { rows } = await database.query<{ head: number | null }>(
    'SELECT max(seq) AS head FROM commits WHERE table_id = $1',
    [tableId],
  );
  return rows[0]?.head ?? 0;
}

async function* stretch(
  database: Queryable,
  named: Named,
  range: [string, number, number],
): AsyncGenerator<Page> {
  yield* pagesOf(database, named('commits'), IN_RANGE, range);
  yield* pagesOf(database, named('entries'), IN_RANGE, range);
  if (range[1] > 0)
    yield* pagesOf(
      database,
      named('entries'),
      `table_id = $1 AND seq <= $2 AND seq = ANY (${REWRITTEN})`,
      range,
    );
}

async function gather(pages: AsyncIterable<Page>): Promise<Page[]> {
  const gathered: Page[] = [];
  for await (const page of pages) gathered.push(page);
  return gathered;
}

/** Holds the connection, and lets go of it before any of the rows is written to disk. */
async function atOneMoment(pool: pg.Pool, read: (client: Queryable) => Promise<Page[]>): Promise<Page[]> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    return await read(client);
  } finally {
    await client.query('ROLLBACK').catch(() => undefined);
    client.release();
  }
}

async function* history(pool: pg.Pool, named: Named, tableId: string): AsyncGenerator<Page> {
  let copied = 0;
  for (
    let head = await headOf(pool, tableId);
    head - copied > LAST_STRETCH;
    head = await headOf(pool, tableId)
  ) {
    yield* stretch(pool, named, [tableId, copied, head]);
    copied = head;
  }
  yield* await atOneMoment(pool, async (client) =>
    gather(stretch(client, named, [tableId, copied, await headOf(client, tableId)])),
  );
}

async function* images(pool: pg.Pool, named: Named, tableId: string): AsyncGenerator<Page> {
  const { rows } = await pool.query<{ id: string }>('SELECT id FROM images WHERE table_id = $1 AND ready', [
    tableId,
  ]);
  for (const { id } of rows) {
    // A failed upload deletes its tiles, so each image is read whole or not at all.
    yield* await atOneMoment(pool, async (client) => [
      ...(await gather(pagesOf(client, named('images'), 'table_id = $1 AND id = $2', [tableId, id]))),
      ...(await gather(
        pagesOf(client, named('image_chunks'), 'table_id = $1 AND image_id = $2', [tableId, id]),
      )),
    ]);
  }
}

/** Every table, each as of one of its commits. The schema must be this version's. */
export async function* liveCopy(pool: pg.Pool): AsyncGenerator<Page | Withdrawal> {
  const relations = await relationsOf(pool);
  const named: Named = (name) => {
    const relation = relations.find((candidate) => candidate.name === name);
    if (!relation) throw new Error(`The database has no ${name}`);
    return relation;
  };
  const { rows: tables } = await pool.query<{ id: string }>('SELECT id FROM tables WHERE ready ORDER BY id');
  for (const { id } of tables) {
    const own = await gather(pagesOf(pool, named('tables'), 'id = $1', [id]));
    if (own.length === 0) continue;
    yield* own;
    // In this order: a snapshot must not be ahead of the commits, and an image is stored before any commit shows it.
    yield* pagesOf(pool, named('snapshots'), 'table_id = $1', [id]);
    yield* history(pool, named, id);
    yield* images(pool, named, id);
    const { rowCount } = await pool.query('SELECT FROM tables WHERE id = $1 AND ready', [id]);
    if (!rowCount) yield { withdraw: id };
  }
}
