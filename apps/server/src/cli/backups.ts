import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { counted } from '@offcuff/rules';
import type pg from 'pg';
import { backupPath } from '../backup/folder';
import { checkBackup, restoreBackup } from '../backup/restore';
import { backUpAtOnce, countTables } from '../backup/take';
import { StartupError } from '../errors';
import { runningHost } from '../host/channel';
import type { Settings } from '../settings';
import { clusterIn } from '../store/database/embedded';
import { readMigrations } from '../store/database/migrate';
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

const STOP_FIRST = 'Offcuff is running on this database. Stop it, restore, and start it again.';

/**
 * A restore needs every server stopped, because a running one would go on from the tables in its memory.
 * This finds a server by its connections, so it can miss an idle one that has none.
 */
async function isInUse(pool: pg.Pool): Promise<boolean> {
  const { rowCount } = await pool.query(
    `SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND application_name = 'offcuff' AND pid <> pg_backend_pid()`,
  );
  return Boolean(rowCount);
}

export async function restore(settings: Settings, file: string | undefined, replace: boolean): Promise<void> {
  if (file === undefined) throw new StartupError('Say which backup to restore: offcuff restore FILE');
  const { dataDir, databaseUrl } = settings;
  const place = databaseUrl === undefined ? dataDir : 'PostgreSQL';
  const migrations = readMigrations();
  await checkBackup(file, migrations);
  if (databaseUrl === undefined && (await runningHost(dataDir))) throw new StartupError(STOP_FIRST);

  await withConnection(settings, async (pool) => {
    const replacing = await countTables(pool);
    if (replacing > 0) {
      if (!replace) {
        throw new StartupError(
          `${place} already holds ${counted(replacing, 'table')}. Restore into an empty database, or add --replace to back this one up and replace all that it holds.`,
        );
      }
      if (databaseUrl !== undefined && (await isInUse(pool))) throw new StartupError(STOP_FIRST);
      const kept = backupPath(dataDir, 'before-restore', Date.now());
      await backUpAtOnce(pool, kept);
      console.log(`What was there is backed up to ${kept}`);
    }
    const { tables, madeAt } = await restoreBackup(pool, file, { migrations, replacing });
    console.log(
      `Restored ${counted(tables, 'table')} to ${place}, as of ${madeAt.slice(0, 16).replace('T', ' ')} UTC.`,
    );
  });
}
