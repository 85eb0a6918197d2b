import { runningHost } from '../host/channel';
import { hostCommands, type HostCommands } from '../host/commands';
import { buildServer } from '../server';
import type { Settings } from '../settings';
import { openDatabase } from '../store/database/open';
import { postgresStore } from '../store/postgres-store';
import { printable } from './terminal';

export function recover(settings: Settings, tableId: string | undefined): Promise<void> {
  return withHostCommands(settings, async (commands) => {
    if (tableId !== undefined) {
      console.log(
        `Open this link to sit down as the GM. It works once, and signs out the GM’s other devices.\n  ${await commands.gmLink(tableId)}`,
      );
      return;
    }
    const tables = await commands.listTables();

    for (const { id, tableName, gmName, playedAt } of tables) {
      console.log(printable(`${id}  ${playedAt.slice(0, 10)}  ${tableName} (GM: ${gmName})`));
    }
    console.log(
      tables.length > 0
        ? '\nFor a link to a GM’s seat, run this again with a table’s id after it.'
        : 'There are no tables yet.',
    );
  });
}

/** Only one process can open an embedded database, so this asks the running server if there is one. */
async function withHostCommands(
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
