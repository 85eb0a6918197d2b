import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FolderInUseError } from '../../errors';
import { scratchFolder, testDataDir } from '../../testing/database';
import { openDatabase } from './open';
import { startHolder } from './testing/holder';

test('a folder is refused while its process lives, even suspended, and opens whole after SIGKILL', async () => {
  const dataDir = await testDataDir();
  const holder = startHolder(dataDir);
  await holder.saved;
  await expect(openDatabase({ dataDir })).rejects.toThrow(FolderInUseError);

  if (process.platform !== 'win32') {
    holder.suspend();
    await expect(openDatabase({ dataDir })).rejects.toThrow(FolderInUseError);
  }

  await holder.kill();
  const killedAt = performance.now();
  const database = await openDatabase({ dataDir });
  onTestFinished(() => database.close());
  expect(performance.now() - killedAt).toBeLessThan(10_000);
  expect(await database.prisma.table.findMany()).toMatchObject([{ id: 'saved-by-holder' }]);
}, 60_000);

test('a first start killed while it writes the database is begun again', async () => {
  const dataDir = await scratchFolder();
  const holder = startHolder(dataDir);
  await vi.waitUntil(() => existsSync(join(dataDir, 'database.unfinished/PG_VERSION')), {
    timeout: 45_000,
    interval: 5,
  });
  await holder.kill();
  expect(existsSync(join(dataDir, 'database'))).toBe(false);

  const database = await openDatabase({ dataDir });
  onTestFinished(() => database.close());
  expect(await database.prisma.table.count()).toBe(0);
}, 90_000);
