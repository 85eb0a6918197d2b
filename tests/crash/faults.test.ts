import { setTimeout as sleep } from 'node:timers/promises';
import { Api, connect } from '@offcuff/client';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { until } from '../support/client-until';
import { seatTable } from '../support/guest';
import { OffcuffProcess } from '../support/offcuff-process';
import { startPostgres } from '../support/postgres';
import { findPostgresBin, findRedis } from '../support/programs';
import { startRedis } from '../support/redis';
import { busyCampaign } from './campaign-table';

/** The long form is KILLS=50. Each other fault comes once for every ten kills. */
const KILLS = Number(process.env.KILLS ?? 3);
const TABLES = 3;
const MOST_ROLLS = 20_000;
const OUTAGE = 1_500;

/** A table whose players are spread over the servers, and who roll without a pause until told to stop. */
async function busyTable(servers: OffcuffProcess[]) {
  const { gm, ana, ben, spectator } = await seatTable(servers[0].url);
  const clients = [gm, ana, ben, spectator].map((seat, index) =>
    connect(new Api(servers[index % servers.length].url), seat),
  );
  onTestFinished(() => clients.forEach((client) => client.close()));
  const seen = new Map();
  for (const client of clients) client.on('entry', (entry) => seen.set(entry.id, entry));
  const acknowledged: { seq: number | undefined; formula: string }[] = [];
  const counts = [0, 0, 0];
  let rolling = true;
  const loops = counts.map(async (_count, player) => {
    for (; rolling && counts[player] < MOST_ROLLS; counts[player]++) {
      const formula = `3d1000 # ${player}.${counts[player]}`;
      const { value } = await clients[player].send({ type: 'dice.roll', formula });
      acknowledged.push({ seq: value?.seq, formula });
      await sleep(10);
    }
  });

  return {
    tokens: [gm, ana, ben].map(({ token }) => token),
    /** Resolves once every player has had a few more rolls answered, with no help. */
    async playsOn() {
      const before = [...counts];
      await expect
        .poll(() => counts.every((count, player) => count > before[player] + 2), { timeout: 60_000 })
        .toBe(true);
    },
    async check() {
      rolling = false;
      await Promise.all(loops);
      const log = await spectator.log();
      expect(
        log.map(({ seq }) => seq),
        'the log has no gap',
      ).toEqual(log.map((_entry, index) => index + 1));
      expect(log.slice(3).map(({ seq, formula }) => ({ seq, formula }))).toEqual(
        acknowledged.sort((left, right) => left.seq - right.seq),
      );
      expect(
        log.filter(({ id }) => seen.has(id)),
        'what was shown was saved',
      ).toEqual(log.flatMap(({ id }) => seen.get(id) ?? []));
      expect(log.filter(({ id }) => seen.has(id))).toHaveLength(seen.size);
      for (const client of clients) await until(client, () => client.replica?.seq === log.length);
      const watcher = clients[3];
      while (watcher.replica.before) expect(await watcher.loadOlder()).toBeUndefined();
      expect(watcher.replica.entries).toEqual(log);
      expect(new Set(watcher.replica.records.values())).toEqual(new Set((await spectator.view()).records));
      return acknowledged.length;
    },
  };
}

async function query(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

test(
  'killed in mid-play, the embedded database loses no acknowledged roll and repeats none',
  { timeout: 120_000 + KILLS * 20_000 },
  async () => {
    const offcuff = await OffcuffProcess.start({ RATE_LIMITS: 'off' });
    onTestFinished(() => offcuff.dispose());
    const table = await busyTable([offcuff]);
    const campaign = await busyCampaign([offcuff]);
    const allPlayOn = () => Promise.all([table.playsOn(), campaign.playsOn()]);
    for (let kill = 0; kill < KILLS; kill++) {
      await allPlayOn();
      await offcuff.restart();
    }
    await allPlayOn();
    const [rolls, steps] = await Promise.all([table.check(), campaign.check()]);
    console.info(`${KILLS} kills, ${rolls} rolls, ${steps} steps of a campaign.`);
  },
);

describe.skipIf(!findPostgresBin() || !findRedis())('two processes on PostgreSQL and Redis', () => {
  test(
    'play goes on through kills, restarts and failed writes, and the logs give nothing away',
    { timeout: 180_000 + KILLS * 20_000 },
    async () => {
      const postgres = await startPostgres();
      onTestFinished(postgres.stop);
      const redis = await startRedis();
      onTestFinished(redis.stop);
      const variables = {
        DATABASE_URL: postgres.url,
        REDIS_URL: redis.url,
        RATE_LIMITS: 'off',
        LOG_LEVEL: 'info',
      };
      const servers = await Promise.all([0, 1].map(() => OffcuffProcess.start(variables)));
      for (const server of servers) onTestFinished(() => server.dispose());
      const tables = await Promise.all(Array.from({ length: TABLES }, () => busyTable(servers)));
      const campaign = await busyCampaign(servers);
      const allPlayOn = () => Promise.all([...tables, campaign].map((table) => table.playsOn()));
      let logs = '';

      const faults = [
        () =>
          postgres
            .halt()
            .then(() => sleep(OUTAGE))
            .then(postgres.restart),
        () => redis.stop().then(allPlayOn).then(redis.restart),
        async function failingWrites() {
          // As a full disk fails them, but with an error that quotes the row.
          await query(
            postgres.url,
            `
          CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN RAISE EXCEPTION 'no room for %', NEW."full" USING ERRCODE = 'disk_full'; END $$;
          CREATE TRIGGER fail BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION fail()`,
          );
          await sleep(OUTAGE);
          await query(postgres.url, 'DROP FUNCTION fail CASCADE');
        },
        async function gracefulStop() {
          const { code, stdout } = await servers[0].kill('SIGTERM');
          expect(code).toBe(0);
          logs += stdout;
          await servers[0].restart();
        },
      ];
      for (let kill = 0; kill < KILLS; kill++) {
        for (const fault of kill % 10 === 0 ? faults : []) await allPlayOn().then(fault);
        await allPlayOn();
        await servers[kill % 2].restart();
      }
      await allPlayOn();
      const [steps, ...rolls] = await Promise.all([campaign, ...tables].map((table) => table.check()));
      console.info(
        `${KILLS} kills, ${rolls.reduce((sum, count) => sum + count)} rolls, ${steps} steps of a campaign.`,
      );

      const lines = logs
        .split('\n')
        .filter((line) => line.startsWith('{'))
        .map((line) => JSON.parse(line));
      expect(lines).toContainEqual(expect.objectContaining({ route: '/api/join', status: 201 }));
      expect(lines.map(({ err }) => err?.cause?.code)).toContain('53100');
      for (const secret of [
        '3d1000',
        new URL(postgres.url).password,
        ...tables.flatMap(({ tokens }) => tokens),
      ])
        expect(logs).not.toContain(secret);
    },
  );
});
