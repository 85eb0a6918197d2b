import { Api, connect } from '@offcuff/client';
import { expect, inject, onTestFinished, test } from 'vitest';
import { until } from '../support/client-until';
import { seatTable } from '../support/guest';
import { OffcuffProcess } from '../support/offcuff-process';
import { createDatabase } from '../support/postgres';

const postgresUrl = inject('postgresUrl');
const KILLS = 2;
const ROLLS_PER_LIFE = 40;

test.for(['embedded', 'PostgreSQL'])(
  'killed in mid-play on the %s database, the server loses no acknowledged roll and repeats none',
  async (database, { skip }) => {
    const variables: Record<string, string> = { RATE_LIMITS: 'off' };
    if (database === 'PostgreSQL') {
      variables.DATABASE_URL = await createDatabase(postgresUrl ?? skip('PostgreSQL is not installed'));
    }
    const offcuff = await OffcuffProcess.start(variables);
    onTestFinished(() => offcuff.dispose());
    const { gm, ana, ben, spectator } = await seatTable(offcuff.url);
    const players = [gm, ana, ben].map((seat) => connect(new Api(offcuff.url), seat));
    const watcher = connect(new Api(offcuff.url), spectator);
    const clients = [...players, watcher];
    onTestFinished(() => clients.forEach((client) => client.close()));
    const seen = new Map<string, unknown>();
    for (const client of clients) client.on('entry', (entry) => seen.set(entry.id, entry));

    const rolls: Promise<{ seq: number | undefined; formula: string }>[] = [];
    const rollAll = () => {
      for (const client of players) {
        const formula = `3d1000 # roll ${rolls.length}`;
        rolls.push(
          client.send({ type: 'dice.roll', formula }).then(({ value }) => ({ seq: value?.seq, formula })),
        );
      }
    };
    for (let life = 0; life < KILLS; life++) {
      const start = rolls.length;
      for (let n = 0; n < ROLLS_PER_LIFE; n++) rollAll();
      await rolls[start + 15];
      await offcuff.kill();
      await Promise.all(clients.map((client) => until(client, () => client.status === 'offline')));
      expect(
        players.some(({ unsent }) => unsent > 0),
        'the kill came in mid-play',
      ).toBe(true);
      rollAll();
      await offcuff.restart();
    }

    const acknowledged = (await Promise.all(rolls)).sort((left, right) => (left.seq ?? 0) - (right.seq ?? 0));
    const log = await spectator.log();
    expect(log.slice(3).map(({ seq, formula }) => ({ seq, formula }))).toEqual(acknowledged);
    expect(log.filter(({ id }) => seen.has(id))).toEqual(log.flatMap(({ id }) => seen.get(id) ?? []));
    expect(seen.size).toBeGreaterThan(ROLLS_PER_LIFE);

    const { seq, records } = await spectator.view();
    for (const client of clients) await until(client, () => client.replica?.seq === seq);
    while (watcher.replica?.before) expect(await watcher.loadOlder()).toBeUndefined();
    expect(watcher.replica?.entries).toEqual(log);
    expect([...(watcher.replica?.records.values() ?? [])]).toEqual(records);
  },
);
