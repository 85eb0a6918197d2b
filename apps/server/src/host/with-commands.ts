import { buildServer } from '../server';
import type { Settings } from '../settings';
import { openDatabase } from '../store/database/open';
import { postgresStore } from '../store/postgres-store';
import { runningHost } from './channel';
import { hostCommands, type HostCommands } from './commands';

/** A running server holds its embedded database alone, so ask it. Otherwise open the database here. */
export async function withHostCommands(
  settings: Settings,
  use: (commands: HostCommands) => Promise<void>,
): Promise<void> {
  const running = settings.databaseUrl === undefined ? await runningHost(settings.dataDir) : undefined;
  if (running) return use(running);

  const database = await openDatabase(settings);
  const server = await buildServer(settings, { store: postgresStore(database) });
  try {
    await use(hostCommands(settings, database, server.gateway));
  } finally {
    await server.close();
    await database.close();
  }
}
