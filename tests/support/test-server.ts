import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { systemChance } from '../../apps/server/src/chance';
import { buildServer, type Parts } from '../../apps/server/src/server';
import { readSettings } from '../../apps/server/src/settings';
import type { Database } from '../../apps/server/src/store/database/open';
import { postgresStore } from '../../apps/server/src/store/postgres-store';
import { testDatabase } from '../../apps/server/src/testing/database';
import { NO_CLOUDFLARED } from './cloudflared';
import { seatTable } from './guest';
import { ManualClock } from './manual-clock';

type OwnParts = Pick<Parts, 'systems' | 'features' | 'sendToDiscord'>;

/**
 * Call at the top of a test file, which then has one database. Each call of the result starts a real
 * server on it, with settings named as variables, and closes it when the test ends.
 */
export function testServers() {
  let database: Database;
  beforeAll(async () => {
    database = await testDatabase();
  });
  afterAll(() => database.close());
  return (variables: Record<string, string> = {}, parts: OwnParts = {}) =>
    startServer(database, variables, parts);
}

export async function startServer(
  database: Database,
  variables: Record<string, string> = {},
  parts: OwnParts = {},
) {
  const real = postgresStore(database);
  /** Put a method here to stall or break the store. `real` is the one underneath. */
  const faults: Partial<typeof real> = {};
  const store = new Proxy(real, { get: (_real, key: keyof typeof real) => faults[key] ?? real[key] });
  /** Faces for the next unchecked dice. After them, dice are random. */
  const dice: number[] = [];
  const chance = {
    ...systemChance,
    dice: { roll: (sides: number) => dice.shift() ?? systemChance.dice.roll(sides) },
  };
  const clock = new ManualClock();

  const settings = readSettings(
    {},
    { HOST: '127.0.0.1', PORT: '0', RATE_LIMITS: 'off', CLOUDFLARED: NO_CLOUDFLARED, ...variables },
  );
  const server = await buildServer(settings, { store, clock, chance, ...parts });
  onTestFinished(() => server.close());
  const port = await server.listen();
  const url = `http://127.0.0.1:${port}/`;
  return {
    url,
    port,
    clock,
    dice,
    faults,
    real,
    database,
    archives: server.archives,
    hostKey: async () => variables.HOST_KEY ?? server.host.saved.key(),
    discord: server.discord,
    log: server.api.log,
    close: () => server.close(),
    table: (system?: string, game?: unknown) => seatTable(url, system, game),
  };
}

/** Holds up whatever awaits `pass()` until `open()`. `reached` resolves when the first arrives. */
export function gate() {
  let open!: () => void;
  let arrive!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  // Or a failed test would leave its server unable to close.
  onTestFinished(() => open());
  return {
    open,
    reached,
    pass(): Promise<void> {
      arrive();
      return opened;
    },
  };
}
