/*
 * Saves a played table of each game under this version's number, unless there is one already.
 * Run `pnpm --filter @offcuff/tests saves` before a release. Never replace a save that has been released.
 */
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { version } from '../../apps/server/src/package-root';
import { buildServer } from '../../apps/server/src/server';
import { readSettings } from '../../apps/server/src/settings';
import { openDatabase } from '../../apps/server/src/store/database/open';
import { postgresStore } from '../../apps/server/src/store/postgres-store';
import { exported } from '../support/archives';
import { GAME_IDS, playedTable } from '../support/played-table';

const dataDir = await mkdtemp(join(tmpdir(), 'offcuff-saves-'));
const database = await openDatabase({ dataDir });
const store = postgresStore(database);
const server = await buildServer(readSettings({}, { HOST: '127.0.0.1', PORT: '0' }), { store });
try {
  const url = `http://127.0.0.1:${await server.listen()}/`;
  for (const gameId of GAME_IDS) {
    const file = new URL(`${gameId}-${version}.zip`, import.meta.url);
    if (existsSync(file)) continue;
    const { gm } = await playedTable({ url, real: store }, gameId, 300);
    await writeFile(file, await exported(gm));
  }
} finally {
  await server.close();
  await database.close();
  await rm(dataDir, { recursive: true, force: true });
}
