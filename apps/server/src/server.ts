import type { GameSystem } from '@offcuff/rules';
import { SYSTEMS } from '@offcuff/rules/systems';
import { rulebookOf, type Chance, type Feature } from '@offcuff/table';
import { Archives } from './archive/archives';
import { systemChance } from './chance';
import { repeat, systemClock, type Clock } from './clock';
import { Discord } from './discord/discord';
import type { Sender } from './discord/webhook';
import { HostAccess } from './host/access';
import type { Host } from './host/host';
import { HostedTables } from './host/hosted-tables';
import { HostSettings } from './host/settings';
import { Storage } from './host/storage';
import type { HttpApi } from './http/api';
import { addRoutes, createApi, dropBasePath } from './http/app';
import { Blanking } from './images/blanking';
import { Images } from './images/images';
import { Notes } from './journal/notes/notes';
import { Pages } from './journal/pages';
import { listen } from './listen';
import { NO_METER, Metrics } from './metrics';
import { rateLimits } from './rate-limits';
import { sendThrough } from './realtime/send';
import { SnapshotTurns } from './realtime/snapshot-turns';
import { limitDeflate, serveTables, socketServer, trackUpgrades } from './realtime/sockets';
import { RedisRelay } from './relay/redis-relay';
import { HeldSeats } from './seats/held-seats';
import { Returns } from './seats/returns';
import type { Settings } from './settings';
import { ServerAddresses } from './sharing/addresses';
import { Tunnel } from './sharing/tunnel';
import { Sounds } from './sound/sounds';
import type { HostStore } from './store/host';
import type { Store } from './store/store';
import { CommitQueue } from './tables/commit-queue';
import { Gateway } from './tables/gateway';
import { SerialQueue } from './tables/serial-queue';
import { Tables } from './tables/tables';
import { uploadKinds } from './uploads/kinds';
import { Uploads } from './uploads/uploads';

/** How soon a process learns what the host has changed through another. */
const FOLLOW_HOST_EVERY = 10_000;

export interface Parts {
  store: Store & HostStore;
  clock?: Clock;
  chance?: Chance;
  systems?: readonly GameSystem[];
  features?: readonly Feature[];
  /** Without this, the server cannot reach Discord. */
  sendToDiscord?: Sender;
}

export interface OffcuffServer {
  api: HttpApi;
  gateway: Gateway;
  archives: Archives;
  discord: Discord;
  host: Host;
  /** Returns the port. */
  listen(): Promise<number>;
  close(): Promise<void>;
}

export async function buildServer(settings: Settings, parts: Parts): Promise<OffcuffServer> {
  const { clock = systemClock, chance = systemChance, systems = SYSTEMS, features } = parts;
  const api = createApi(settings);
  const saved = new HostSettings(parts.store);
  await saved.refresh();
  const storage = new Storage(parts.store, saved, clock);
  const store = storage.limited();
  const tunnel = new Tunnel(settings.cloudflared, api.server, clock);
  const addresses = new ServerAddresses(settings, api.server, tunnel, saved);
  const io = socketServer((request) => addresses.fromOurPages(request));
  const report = (err: unknown): void => {
    api.log.error({ err });
  };
  const { redisUrl, metricsHost, metricsPort } = settings;
  const relay = redisUrl === undefined ? undefined : new RedisRelay(redisUrl, api.log);
  const metrics = metricsPort === undefined ? undefined : new Metrics();
  const meter = metrics ?? NO_METER;

  const games = systems.map((system) => rulebookOf(system, features));
  const commits = new CommitQueue(parts.store, meter);
  const limits = rateLimits(clock, settings.rateLimits);
  const turns = new SnapshotTurns(limits.wholeTables, clock);
  const tables = new Tables(games, {
    store,
    commits,
    snapshots: new SerialQueue(),
    clock,
    chance,
    relay,
    send: sendThrough(io, meter, clock, limits.wholeTables, turns),
    report,
  });
  const gateway = new Gateway(tables, limits, clock, meter);
  const returns = new Returns(gateway, limits, clock);
  const heldSeats = new HeldSeats(gateway, limits, clock, chance);
  const images = new Images(store, limits.uploads, new Blanking(store, meter));
  const sounds = new Sounds(tables, store, limits.uploads, clock);
  const archives = new Archives({ store, clock, chance, report, games: tables.games });
  const notes = new Notes(images, { store, clock, chance, report });
  const uploads = new Uploads(uploadKinds(gateway, images, sounds, notes, archives), {
    store,
    clock,
    chance,
    report,
  });
  const discord = new Discord(tables, parts.sendToDiscord, { store, clock, chance, report });
  const host: Host = {
    access: new HostAccess(settings.hostKey, saved, addresses, limits, clock),
    tables: new HostedTables(store, tables, storage, settings.dataDir),
    addresses,
    saved,
    storage,
    tunnel,
  };
  const stopFollowing = repeat(clock, FOLLOW_HOST_EVERY, async () => {
    if (store.shared) await saved.refresh().catch(report);
  });
  const stopForgetting = repeat(clock, 60_000, () => {
    for (const limit of Object.values(limits)) limit.forgetFull();
  });

  await addRoutes(api, settings, {
    gateway,
    returns,
    heldSeats,
    archives,
    discord,
    images,
    notes,
    pages: new Pages(store),
    sounds,
    uploads,
    host,
    store: parts.store,
    games: tables.games.values(),
    definitionLimit: limits.definitions,
  });
  io.attach(api.server);
  limitDeflate(io);
  serveTables(io, { gateway, turns, trustProxy: settings.trustProxy }, report);
  metrics?.gauge('offcuff_tables_loaded', 'Tables in memory', () => tables.loaded);
  metrics?.gauge('offcuff_sockets', 'Open connections', () => io.engine.clientsCount);
  metrics?.gauge('offcuff_commands_waiting', 'Commands not yet answered', () => gateway.waiting);
  if (relay) metrics?.gauge('offcuff_redis_up', 'Whether Redis is connected', () => Number(relay.connected));
  dropBasePath(api.server, settings.publicUrl?.pathname ?? '/');
  const endUpgrades = trackUpgrades(api.server);
  api.addHook('preClose', async () => {
    // Closing the transports, not the sockets, is what makes clients reconnect by themselves.
    io.engine.close();
    stopForgetting();
    stopFollowing();
    await tunnel.stop();
    await discord.close();
    await tables.close();
    await archives.close();
    uploads.close();
    await relay?.close();
    metrics?.close();
    endUpgrades();
  });

  async function start(): Promise<number> {
    if (metricsPort !== undefined) await metrics?.listen(metricsHost, metricsPort);
    return listen(api, settings);
  }
  return { api, gateway, archives, discord, host, listen: start, close: () => api.close() };
}
