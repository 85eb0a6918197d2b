import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { appliedMigrations, migrate, readMigrations } from '../store/database/migrate';
import { openDatabase, withConnection } from '../store/database/open';
import { postgresStore } from '../store/postgres-store';
import { testDataDir, testDatabase } from '../testing/database';
import { restoreBackup } from './restore';

const RECORDS = [
  { id: 'table', type: 'table', name: 'Friday 🧙' },
  { id: 'board', type: 'board', board: { fight: null } },
];
const later = [
  ...readMigrations(),
  {
    name: '9_titles',
    sql: `ALTER TABLE tables RENAME created_at TO opened_at;
          ALTER TABLE tables ADD title text;
          UPDATE tables SET title = upper(id);
          ALTER TABLE tables ALTER title SET NOT NULL;`,
  },
];

test('a backup is made before a migration, and a later version restores it through that migration', async () => {
  const dataDir = await testDataDir();
  const old = await openDatabase({ dataDir });
  await old.prisma.table.create({ data: { id: 'friday', createdAt: new Date(5) } });
  await old.close();
  await (await openDatabase({ dataDir }, later)).close();
  await (await openDatabase({ dataDir }, later)).close();
  const names = await readdir(join(dataDir, 'backups'));
  expect(names).toEqual([expect.stringMatching(/^before-migration-/)]);

  const target = await testDatabase();
  onTestFinished(() => target.close());
  await restoreBackup(target.pool, join(dataDir, 'backups', ...names), { migrations: later, replacing: 0 });
  const { rows } = await target.pool.query('SELECT title, opened_at FROM tables');
  expect(rows).toEqual([{ title: 'FRIDAY', opened_at: new Date(5) }]);
  expect(await appliedMigrations(target.pool)).toHaveLength(later.length);
}, 90_000);

test('a data folder from 0.1.0 is backed up, and then its snapshots become a row for each record', async () => {
  const dataDir = await testDataDir();
  const [first] = readMigrations();
  await withConnection({ dataDir }, async (pool) => {
    await pool.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    await migrate(pool, [first]);
    await pool.query("INSERT INTO tables (id) VALUES ('friday')");
    await pool.query("INSERT INTO snapshots VALUES ('friday', 200, 1, $1)", [JSON.stringify(RECORDS)]);
  });
  const upgraded = await openDatabase({ dataDir });
  onTestFinished(() => upgraded.close());
  expect(await readdir(join(dataDir, 'backups'))).toEqual([expect.stringMatching(/^before-migration-/)]);
  expect(await postgresStore(upgraded).loadSnapshot('friday')).toEqual({
    seq: 200,
    records: [
      { seq: 200, place: 2, record: RECORDS[1] },
      { seq: 200, place: 1, record: RECORDS[0] },
    ],
  });
}, 90_000);
