import type { AddressInfo } from 'node:net';
import type { GameSystem } from '@offcuff/rules';
import { SYSTEMS } from '@offcuff/rules/systems';
import type { Chance } from '@offcuff/table';
import { Archives } from './archive/archives';
import { systemChance } from './chance';
import { repeat, systemClock, type Clock } from './clock';
import { errorCode } from './error-code';
import type { Api } from './http/api';
import { addRoutes, createApi } from './http/app';
import { dropBasePath } from './http/base-path';
import { Gallery } from './images/gallery';
import { rateLimits } from './rate-limits';
import { sendThrough, serveTables, socketServer } from './realtime/sockets';
import { trackUpgrades } from './realtime/upgrades';
import type { Settings } from './settings';
import { StartupError } from './startup-error';
import type { Store } from './store/store';
import { CommitQueue } from './tables/commit-queue';
import { FrontDesk } from './tables/front-desk';
import { Tables } from './tables/tables';

export interface Parts {
  store: Store;
  clock?: Clock;
  chance?: Chance;
  systems?: readonly GameSystem[];
}

export interface OffcuffServer {
  api: Api;
  desk: FrontDesk;
  archives: Archives;
  /** Returns the port. */
  listen(): Promise<number>;
  close(): Promise<void>;
}

export async function buildServer(settings: Settings, parts: Parts): Promise<OffcuffServer> {
  const { store, clock = systemClock, chance = systemChance, systems = SYSTEMS } = parts;
  const api = createApi(settings);
  const io = socketServer(settings);
  const report = (err: unknown): void => {
    api.log.error({ err });
  };
  const commits = new CommitQueue(store);
  const tables = new Tables(systems, { store, commits, clock, chance, send: sendThrough(io), report });
  const limits = rateLimits(clock, settings.rateLimits);
  const desk = new FrontDesk(tables, limits, settings.hostKey);
  const gallery = new Gallery(store, limits.uploads);
  const archives = new Archives({ store, clock, chance, report, games: tables.games });
  const stopForgetting = repeat(clock, 60_000, () => {
    for (const limit of Object.values(limits)) limit.forgetFull();
  });

  await addRoutes(api, settings, { desk, archives, gallery, store, games: tables.games.values() });
  io.attach(api.server);
  serveTables(io, desk, report);
  dropBasePath(api.server, settings.publicUrl?.pathname ?? '/');
  const endUpgrades = trackUpgrades(api.server);
  api.addHook('preClose', async () => {
    // Closing the transports, not the sockets, is what makes clients reconnect by themselves.
    io.engine.close();
    stopForgetting();
    await tables.close();
    await archives.close();
    endUpgrades();
  });

  return { api, desk, archives, listen: () => listen(api, settings), close: () => api.close() };
}

async function listen(api: Api, { host, port }: Settings): Promise<number> {
  // Given “localhost”, Fastify opens a second server for its other address, which socket.io is not on.
  const address = host === 'localhost' ? '127.0.0.1' : (host ?? '::');
  try {
    await api.listen({ port, host: address }).catch(async (error: unknown) => {
      const noIpv6 = host === undefined && ['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes(errorCode(error) ?? '');
      if (!noIpv6) throw error;
      return api.listen({ port, host: '0.0.0.0' });
    });
    return (api.server.address() as AddressInfo).port;
  } catch (error) {
    switch (errorCode(error)) {
      case 'EADDRINUSE':
        throw new StartupError(
          `Port ${port} is taken. Stop the program that uses it, or set PORT to another.`,
        );
      case 'EACCES':
        throw new StartupError(`You are not allowed to use port ${port}. Set PORT to one above 1023.`);
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
      case 'EAI_AGAIN':
        throw new StartupError(`${host} is not an address of this computer. Change HOST, or leave it unset.`);
      default:
        throw error;
    }
  }
}
