import type pg from 'pg';
import { pagesOf, relationsOf, type Page } from './relations';

/** Every row as of one moment, whatever the schema. It keeps one connection until it is done. */
export async function* transactionCopy(pool: pg.Pool): AsyncGenerator<Page> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    for (const relation of await relationsOf(client)) yield* pagesOf(client, relation);
  } finally {
    await client.query('ROLLBACK').catch(() => undefined);
    client.release();
  }
}
