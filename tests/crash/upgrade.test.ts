import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../apps/server/src/backup/restore';
import { readMigrations } from '../../apps/server/src/store/database/migrate';
import { withConnection } from '../../apps/server/src/store/database/open';
import { readPacked, type HttpExchange } from '../saves/recording';
import { rollFairly } from '../support/archives';
import { Guest } from '../support/guest';
import { OffcuffProcess } from '../support/offcuff-process';

const RELEASE = new URL('../saves/0.1.0/', import.meta.url);

test('the program starts on a data folder of 0.1.0, backs it up, and its old tokens play on', async () => {
  const offcuff = await OffcuffProcess.prepare();
  onTestFinished(() => offcuff.dispose());
  await withConnection({ dataDir: offcuff.dataDir }, async (pool) => {
    const backup = fileURLToPath(new URL('database.backup.gz', RELEASE));
    await restoreBackup(pool, backup, { migrations: readMigrations().slice(0, 1), replacing: 0 });
  });
  await offcuff.restart();
  expect(await readdir(join(offcuff.dataDir, 'backups'))).toContainEqual(
    expect.stringMatching(/^before-migration-/),
  );

  const recording: HttpExchange[] = readPacked(new URL('recording.json.gz', RELEASE));
  const [{ request, response }] = recording.filter(({ name }) => name === 'grim: the table, for ana');
  const { id: seatId } = response.body.records.find(({ type, name }) => type === 'seat' && name === 'Ana');
  const ana = new Guest(offcuff.url, { tableId: request.path.split('/')[2], seatId, token: request.token });
  expect(await ana.view()).toMatchObject({ seq: response.body.seq });
  const { entries } = await rollFairly(ana, '2d6');
  expect(entries[0]?.proof).toBeDefined();

  await offcuff.restart();
  expect((await ana.page()).entries.at(-1)).toEqual(entries[0]);
});
