import { randomBytes } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { ManualClock } from '../../../../../tests/support/manual-clock';
import { testDataDir } from '../../testing/database';
import { postgresStore } from '../postgres-store';
import { clusterIn } from './embedded';
import { openDatabase } from './open';
import { Upkeep } from './upkeep';

const dataDir = await testDataDir();
const database = await openDatabase({ dataDir });
const { pool } = database;
const store = postgresStore(database);
const upkeep = new Upkeep(pool, new ManualClock(), (error) => expect.fail(String(error)));
afterAll(() => database.close());

function folderBytes(): number {
  const cluster = clusterIn(dataDir);
  const names = readdirSync(cluster, { recursive: true, encoding: 'utf8' });
  return names.reduce((total, name) => total + statSync(join(cluster, name)).size, 0);
}

async function fill(tableId: string, megabytes: number) {
  await store.createTable(tableId);
  for (let n = 0; n < megabytes; n++)
    await store.saveAsset(tableId, { id: `${n}`, mediaType: 'image/png', data: randomBytes(1e6) }, Infinity);
  await pool.query(
    `INSERT INTO commits (table_id, seq, command_key, at, format, body)
     SELECT $1, seq, seq, now(), 1, to_json(repeat('x', 1000)) FROM generate_series(1, $2) AS seq`,
    [tableId, 600 * megabytes],
  );
}

async function remove(tableId: string) {
  await store.markDeleted(tableId);
  await store.purge(tableId);
  await upkeep.run();
}

test('a deleted table’s space goes back to the disk', async () => {
  await upkeep.run();
  const before = folderBytes();
  await fill('doomed', 8);
  expect(folderBytes()).toBeGreaterThan(1.25 * before);
  await remove('doomed');
  expect(folderBytes()).toBeLessThan(1.02 * before);
});

test('so does the space in front of another table’s rows, which are moved a page at a time', async () => {
  const contents = async () => {
    const { rows } = await pool.query<object>(
      `SELECT md5(r::text) FROM commits r WHERE table_id = 'kept'
       UNION ALL SELECT md5(r::text) FROM image_chunks r WHERE table_id = 'kept' ORDER BY 1`,
    );
    return rows;
  };
  const empty = folderBytes();
  await fill('doomed', 6);
  await fill('kept', 6);
  const before = await contents();
  const query = vi.spyOn(pool, 'query');
  onTestFinished(() => query.mockRestore());
  await remove('doomed');

  expect(folderBytes()).toBeLessThan(1.1 * (empty + 6 * 1.6e6));
  expect(await contents()).toEqual(before);
  expect(JSON.stringify(query.mock.calls)).not.toMatch(/VACUUM FULL \W*(commits|image_chunks)/);
});

test('rows that are written again and again do not pile up, and statistics are kept', async () => {
  await pool.query("INSERT INTO tables (id) SELECT 'busy ' || n FROM generate_series(1, 500) AS n");
  const sizes = [];
  for (let round = 0; round < 8; round++) {
    await pool.query("UPDATE tables SET id = id || '+' WHERE id LIKE 'busy %'");
    await upkeep.run();
    const { rows } = await pool.query<{ bytes: number; reltuples: number }>(
      "SELECT pg_relation_size(oid)::int AS bytes, reltuples FROM pg_class WHERE relname = 'tables'",
    );
    expect(rows[0]?.reltuples).toBeGreaterThanOrEqual(500);
    sizes.push(rows[0]?.bytes ?? 0);
  }
  expect(Math.max(...sizes)).toBeLessThan(1.5 * (sizes[0] ?? 0));
});
