import { buildServer } from '../server';
import type { Settings } from '../settings';
import { openDatabase } from '../store/database/open';
import { postgresStore } from '../store/postgres-store';
import { runningHost } from './channel';
import { hostDuties, type HostDuties } from './duties';

/** A running server holds its embedded database alone, so ask it. Otherwise open the database here. */
export async function withHostDuties(
  settings: Settings,
  use: (duties: HostDuties) => Promise<void>,
): Promise<void> {
  const running = settings.databaseUrl === undefined ? await runningHost(settings.dataDir) : undefined;
  if (running) return use(running);

  const database = await openDatabase(settings);
  const server = await buildServer(settings, { store: postgresStore(database) });
  try {
    await use(hostDuties(settings, database, server.desk));
  } finally {
    await server.close();
    await database.close();
  }
}
