/*
 * A transaction as long as a backup would stop play, since the embedded database has one connection. So each
 * table is copied in pages up to a fixed commit, and then brought level with whatever was played meanwhile.
 * Restoring takes the later copy of a row.
 */
import { amendedSeqs, type Commit } from '@offcuff/table';
import type pg from 'pg';
import { pagesOf, relationsOf, type Page, type Queryable, type Relation } from './relations';

/** Tells a restore to leave out a table that was deleted while it was being copied. */
export interface Withdrawal {
  withdraw: string;
}

/** With no more than this to catch up on, play can wait for it. */
const LAST_STRETCH = { commits: 200, bytes: 1e6 };

const IN_RANGE = 'table_id = $1 AND seq > $2 AND seq <= $3';

type Named = (name: string) => Relation;

async function headOf(database: Queryable, tableId: string): Promise<number> {
  const { rows } = await database.query<{ head: number | null }>(
    'SELECT max(seq) AS head FROM commits WHERE table_id = $1',
    [tableId],
  );
  return rows[0]?.head ?? 0;
}

/** The commits after one and through another, with the entries that they wrote or rewrote. */
async function* stretch(
  database: Queryable,
  named: Named,
  range: [string, number, number],
): AsyncGenerator<Page> {
  const [tableId, after] = range;
  const rewritten = new Set<number>();
  for await (const page of pagesOf(database, named('commits'), IN_RANGE, range)) {
    yield page;
    if (after === 0) continue;
    const amended = page.rows.flatMap((row) => amendedSeqs(JSON.parse(row) as Commit));
    for (const seq of amended) if (seq <= after) rewritten.add(seq);
  }
  yield* pagesOf(database, named('entries'), IN_RANGE, range);
  if (rewritten.size > 0)
    yield* pagesOf(database, named('entries'), 'table_id = $1 AND seq = ANY ($2)', [tableId, [...rewritten]]);
}

/** Gives up once it has more than `mostBytes`. */
async function gather(pages: AsyncIterable<Page>, mostBytes: number): Promise<Page[] | undefined> {
  const gathered: Page[] = [];
  let bytes = 0;
  for await (const page of pages) {
    gathered.push(page);
    bytes += page.rows.reduce((total, row) => total + row.length, 0);
    if (bytes > mostBytes) return undefined;
  }
  return gathered;
}

/** Holds the connection, and lets go of it before any of the rows is written to disk. */
async function atOneMoment<Result>(
  pool: pg.Pool,
  read: (client: Queryable) => Promise<Result>,
): Promise<Result> {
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
  // The allowance grows, so that even a table that is played as fast as it is copied comes to an end.
  for (let allowance = 1; ; allowance *= 1.5) {
    const last = await atOneMoment(pool, async (client) => {
      const head = await headOf(client, tableId);
      if (head - copied > LAST_STRETCH.commits * allowance) return undefined;
      return gather(stretch(client, named, [tableId, copied, head]), LAST_STRETCH.bytes * allowance);
    });
    if (last) return yield* last;
    const head = await headOf(pool, tableId);
    yield* stretch(pool, named, [tableId, copied, head]);
    copied = head;
  }
}

async function* images(pool: pg.Pool, named: Named, tableId: string): AsyncGenerator<Page> {
  for await (const { rows } of pagesOf(pool, named('images'), 'table_id = $1 AND ready', [tableId])) {
    const found = rows.map((row) => ({ row, image: JSON.parse(row) as { id: string; chunks: number } }));
    // An image may be removed while it is read. It then stays as an interrupted upload does: not ready.
    yield { into: 'images', rows: found.map(({ image }) => JSON.stringify({ ...image, ready: false })) };
    const whole: string[] = [];
    for (const { row, image } of found) {
      let chunks = 0;
      const own = [tableId, image.id];
      for await (const page of pagesOf(pool, named('image_chunks'), 'table_id = $1 AND image_id = $2', own)) {
        chunks += page.rows.length;
        yield page;
      }
      if (chunks === image.chunks) whole.push(row);
    }
    yield { into: 'images', rows: whole };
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
    const own = await gather(pagesOf(pool, named('tables'), 'id = $1', [id]), Infinity);
    if (!own?.length) continue;
    yield* own;
    // In this order: a snapshot must not be ahead of the commits, and an image or a text is stored before any commit shows it.
    yield* pagesOf(pool, named('snapshots'), 'table_id = $1', [id]);
    yield* pagesOf(pool, named('snapshot_records'), 'table_id = $1', [id]);
    // Nor must anything else that names a place in the log.
    for (const name of ['discord_webhooks', 'discord_posts', 'read_marks'])
      yield* pagesOf(pool, named(name), 'table_id = $1', [id]);
    yield* history(pool, named, id);
    yield* pagesOf(pool, named('texts'), 'table_id = $1', [id]);
    yield* images(pool, named, id);
    const { rowCount } = await pool.query('SELECT FROM tables WHERE id = $1 AND ready', [id]);
    if (!rowCount) yield { withdraw: id };
  }
}
