import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { appliedMigrations, readMigrations } from '../store/database/migrate';
import { openDatabase } from '../store/database/open';
import { testDataDir, testDatabase } from '../testing/database';
import { restoreBackup } from './restore';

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
