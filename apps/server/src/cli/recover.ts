import { withHostCommands } from '../host/with-commands';
import type { Settings } from '../settings';
import { printable } from './printable';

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
