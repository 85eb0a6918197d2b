import { setFlagsFromString } from 'node:v8';
import { DailyBackups } from '../backup/daily';
import { systemClock } from '../clock';
import { listenForHost } from '../host/channel';
import { hostCommands } from '../host/commands';
import type { Host } from '../host/host';
import { buildServer } from '../server';
import type { Settings } from '../settings';
import type { TunnelStatus } from '../sharing/tunnel';
import { openDatabase } from '../store/database/open';
import { Upkeep } from '../store/database/upkeep';
import { postgresStore } from '../store/postgres-store';
import { printable } from './terminal';

const GRACE = 8_000;
const COLLECTOR_FLAGS = [
  // On a large machine V8 would let garbage grow to several times what is in use.
  '--heap-growing-percent=30',
  // After a busy moment V8 can take a command's objects for long-lived ones. Every roll then costs a third more for good.
  '--no-allocation-site-pretenuring',
];

export async function serve(settings: Settings): Promise<void> {
  for (const flag of COLLECTOR_FLAGS) setFlagsFromString(flag);
  const database = await openDatabase(settings);
  const closers = [(): Promise<void> => database.close()];
  const close = async (): Promise<void> => {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };

  try {
    const server = await buildServer(settings, { store: postgresStore(database), sendToDiscord: fetch });
    closers.push(() => server.close());
    await server.listen();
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
      closers.push(await listenForHost(settings.dataDir, hostCommands(server, database)));
    }
    const { tunnel } = server.host;
    // Stopped first, because Ctrl-C reaches cloudflared too, which would look like a failure.
    closers.push(() => tunnel.stop());
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.once(signal, () => {
        // Everything that was answered is saved, so it is safe to exit without waiting for a database that hangs.
        setTimeout(() => process.exit(1), GRACE).unref();
        void close();
      });
    await announce(server.host, database.embedded ? settings.dataDir : 'PostgreSQL');
    tunnel.on('change', announceTunnel);
    if (settings.share) await tunnel.start();
  } catch (error) {
    await close();
    throw error;
  }
}

async function announce({ addresses, access }: Host, place: string): Promise<void> {
  const { local, lan, publicUrl } = addresses;
  const lines = [
    'Offcuff is ready.',
    `  On this computer:  ${local}`,
    ...lan.map((address) => `  On your network:   ${address}`),
    ...(publicUrl ? [`  For everyone:      ${publicUrl.href}`] : []),
    `  The host’s page:   ${await access.link()}  (keep this one to yourself)`,
    `  Tables are kept in ${place}`,
  ];
  console.log(lines.join('\n'));
}

function announceTunnel({ state, url, problem = '' }: TunnelStatus): void {
  const news = {
    off: 'Sharing has stopped.',
    starting: 'Asking Cloudflare for a public address…',
    up: `Shared at ${url?.href}\n  Open your table on this computer, and send friends the link from Invite.`,
    missing: problem,
    down: `The public address is down, and Offcuff is getting a new one. ${printable(problem)}`,
  };
  console.log(news[state]);
}
