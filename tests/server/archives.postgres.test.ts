import { afterAll, beforeAll, expect, test } from 'vitest';
import { openDatabase, type Database } from '../../apps/server/src/store/database/open';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exported, imported, tableAsSeenBy } from '../support/archives';
import { GAME_IDS, playedTable } from '../support/played-table';
import { startServer, testServers } from '../support/test-server';

const servePostgres = testServers();
let dataDir: string;
let embedded: Database;
beforeAll(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'offcuff-archives-'));
  embedded = await openDatabase({ dataDir });
});
afterAll(async () => {
  await embedded.close();
  await rm(dataDir, { recursive: true, force: true });
});

test.each(GAME_IDS)(
  'a table of %s goes from the embedded database to PostgreSQL and back',
  async (gameId) => {
    const [home, away] = [await startServer(embedded), await servePostgres()];
    const { gm } = await playedTable(home, gameId);
    const before = await tableAsSeenBy(gm);
    const there = await imported(away.url, await exported(gm));
    expect(await tableAsSeenBy(there)).toEqual(before);
    expect(await tableAsSeenBy(await imported(home.url, await exported(there)))).toEqual(before);
  },
);

test('another process notices by itself that a table has been deleted', async () => {
  const [here, there] = [await servePostgres(), await servePostgres()];
  const { gm, ana } = await here.table();
  const tab = await ana.at(there).tab();
  const headers = { authorization: `Bearer ${gm.token}` };
  await fetch(new URL(`api/tables/${gm.tableId}`, here.url), { method: 'DELETE', headers });
  there.clock.advance(1_000);
  expect(await tab.heard('dismissed')).toMatchObject({ message: 'The GM has deleted this table.' });
});
