import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { backupPath } from '../backup/folder';
import { backUpAtOnce } from '../backup/take';
import { runningHost } from '../host/channel';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';
import { clusterIn } from '../store/database/embedded';
import { withConnection } from '../store/database/open';

export async function backup(settings: Settings, given: string | undefined): Promise<void> {
  const { dataDir, databaseUrl } = settings;
  const file = given === undefined ? backupPath(dataDir, 'manual', Date.now()) : resolve(given);
  if (existsSync(file)) throw new StartupError(`${file} already exists. Give the backup a new file’s name.`);
  if (databaseUrl === undefined && !existsSync(clusterIn(dataDir)))
    throw new StartupError(
      `There is no database in ${dataDir}. Set DATA_DIR or DATABASE_URL as the server has it.`,
    );

  const running = databaseUrl === undefined ? await runningHost(dataDir) : undefined;
  // With no migration first: a backup is often taken so as to be able to go back from one.
  await (running ? running.backUp(file) : withConnection(settings, (pool) => backUpAtOnce(pool, file)));
  console.log(`Backed up to ${file}\nIt holds every table’s secrets, so keep it private.`);
}
