import type pg from 'pg';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { testDatabase } from '../testing/database';
import { logPage } from './log';

const database = await testDatabase();
const { pool } = database;
afterAll(() => database.close());

const LENGTHS = { young: 100, old: 20_000 };

beforeAll(async () => {
  for (const [id, length] of Object.entries(LENGTHS)) {
    await pool.query('INSERT INTO tables (id) VALUES ($1)', [id]);
    await pool.query(
      `INSERT INTO entries (table_id, seq, n, kind, session, audience, insiders, format, "full", full_words)
       SELECT $1, seq, 0, 'chat', 1, '{all}', '{all}', 1, '{}', '' FROM generate_series(1, $2) AS seq`,
      [id, length],
    );
  }
});

interface Plan {
  'Actual Rows': number;
  'Rows Removed by Filter'?: number;
  Plans?: Plan[];
}

const mostRows = (plan: Plan): number =>
  Math.max(plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0), ...(plan.Plans ?? []).map(mostRows));

async function rowsRead(tableId: keyof typeof LENGTHS): Promise<number> {
  const query = vi.spyOn(pool, 'query');
  const before = { seq: LENGTHS[tableId] + 1, n: 0 };
  const { entries } = await logPage(pool, tableId, { readers: ['all', 'ana'], before, limit: 50 });
  const [text, values] = query.mock.lastCall as unknown as [string, unknown[]];
  query.mockRestore();
  expect(entries).toHaveLength(50);
  const { rows }: pg.QueryArrayResult<[[{ Plan: Plan }]]> = await pool.query({
    text: `EXPLAIN (ANALYZE, FORMAT JSON) ${text}`,
    values,
    rowMode: 'array',
  });
  return Math.max(...rows.map(([[{ Plan }]]) => mostRows(Plan)));
}

test.each([
  ['without', 'SELECT'],
  ['with', 'ANALYZE entries'],
])('%s statistics, the newest page reads one row more than it holds, at any age', async (_how, prepare) => {
  await pool.query(prepare);
  expect([await rowsRead('young'), await rowsRead('old')]).toEqual([51, 51]);
});
