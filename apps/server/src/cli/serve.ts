import { setFlagsFromString } from 'node:v8';
import { DailyBackups } from '../backup/daily';
import { systemClock } from '../clock';
import { listenForHost } from '../host/channel';
import { hostCommands } from '../host/commands';
import { lanAddresses, localAddress } from '../listen';
import { buildServer } from '../server';
import type { Settings } from '../settings';
import { openDatabase } from '../store/database/open';
import { Upkeep } from '../store/database/upkeep';
import { postgresStore } from '../store/postgres-store';

const GRACE = 8_000;
/** On a large machine V8 would let garbage grow to several times what is in use. */
const HEAP_GROWTH = '--heap-growing-percent=30';

export async function serve(settings: Settings): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const database = await openDatabase(settings);
  const closers = [(): Promise<void> => database.close()];
  const close = async (): Promise<void> => {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };

  try {
    const server = await buildServer(settings, { store: postgresStore(database) });
    closers.push(() => server.close());
    const port = await server.listen();
    void server.archives.sweep();
    if (database.embedded) {
      const upkeep = new Upkeep(database.pool, systemClock, (err) => {
        server.api.log.error({ err }, 'The database’s upkeep failed');
      });
      closers.push(() => upkeep.stop());
      const backups = new DailyBackups(database.pool, settings.dataDir, systemClock, (err) => {
        server.api.log.error({ err }, 'The daily backup failed');
      });
      closers.push(() => backups.stop());
      void backups.look();
      closers.push(
        await listenForHost(settings.dataDir, hostCommands({ ...settings, port }, database, server.gateway)),
      );
    }
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.once(signal, () => {
        // Everything that was answered is saved, so it is safe to exit without waiting for a database that hangs.
        setTimeout(() => process.exit(1), GRACE).unref();
        void close();
      });
    announce(settings, port, database.embedded);
  } catch (error) {
    await close();
    throw error;
  }
}

function announce({ host, publicUrl, dataDir }: Settings, port: number, embedded: boolean): void {
  const lines = [
    'Offcuff is ready.',
    `  On this computer:  ${localAddress(host, port)}`,
    ...lanAddresses(host, port).map((address) => `  On your network:   ${address}`),
    ...(publicUrl ? [`  For everyone:      ${publicUrl.href}`] : []),
    `  Tables are kept in ${embedded ? dataDir : 'PostgreSQL'}`,
  ];
  console.log(lines.join('\n'));
}
