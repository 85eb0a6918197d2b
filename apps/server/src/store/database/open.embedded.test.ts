import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, testDataDir } from '../../testing/database';
import { openDatabase } from './open';
import { refusalOf } from './testing/refusal';

test('rows outlast a close, and fsync is on', async () => {
  const dataDir = await testDataDir();
  const first = await openDatabase({ dataDir });
  await first.prisma.table.create({ data: { id: 'kept' } });
  await first.close();

  const second = await openDatabase({ dataDir });
  onTestFinished(() => second.close());
  expect(second.embedded).toBe(true);
  expect(await second.prisma.table.findMany()).toMatchObject([{ id: 'kept' }]);
  expect((await second.pool.query('SHOW fsync')).rows).toEqual([{ fsync: 'on' }]);
});

test('a folder from another PGlite is refused, and left unlocked', async () => {
  const dataDir = await testDataDir();
  await writeFile(join(dataDir, 'database/PGLITE_VERSION'), '0.1.0\n');
  expect(await refusalOf({ dataDir })).toContain('was made with PGlite 0.1.0');
  expect(await readdir(join(dataDir, 'lock'))).toEqual([]);
});

test("someone else's folder named database is refused", async () => {
  const dataDir = await testDataDir();
  await rm(join(dataDir, 'database/PGLITE_VERSION'));
  expect(await refusalOf({ dataDir })).toContain('is not an Offcuff database');
});

test('a damaged database is refused', async () => {
  const dataDir = await testDataDir();
  await writeFile(join(dataDir, 'database/global/pg_control'), 'damaged');
  expect(await refusalOf({ dataDir })).toContain('would not start');
});

test('a folder that cannot be made is refused', async () => {
  // Root ignores permissions, but nobody can make a folder inside a file.
  const file = join(await scratchFolder(), 'file');
  await writeFile(file, '');
  expect(await refusalOf({ dataDir: join(file, 'data') })).toMatch(/^Cannot write to .*DATA_DIR/);
});
