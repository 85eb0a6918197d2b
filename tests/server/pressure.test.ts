import { randomBytes } from 'node:crypto';
import { Api, connect } from '@offcuff/client';
import { LIMITS } from '@offcuff/rules';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../support/client-until';
import { freePort } from '../support/free-port';
import { request, roll, say } from '../support/guest';
import { gate, testServers } from '../support/test-server';
import { throttle } from '../support/throttle';

const serve = testServers();

async function metered() {
  const port = await freePort();
  const server = await serve({ METRICS_PORT: String(port) });
  const metrics = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return { ...server, metrics };
}

test('metrics are served on their own port, and never beside the tables', async () => {
  const { url, table, metrics } = await metered();
  const { gm } = await table();
  await gm.tab();
  await gm.do(roll('1d6'));
  await gm.post(roll('nonsense'));
  expect((await metrics()).split('\n')).toEqual(
    expect.arrayContaining([
      'offcuff_command_seconds_count{outcome="ok"} 1',
      'offcuff_command_seconds_count{outcome="invalid"} 1',
      'offcuff_tables_loaded 1',
      'offcuff_sockets 1',
    ]),
  );
  expect((await request(url, 'metrics')).status).toBe(404);
});

test('a client that stops reading is dropped, holds nobody up, and catches up by itself', async () => {
  const { port, table, metrics } = await metered();
  const { gm, ana, ben } = await table();
  const line = await throttle(port);
  const slow = connect(new Api(line.url), ana);
  onTestFinished(() => slow.close());
  await until(slow, () => slow.status === 'live');
  const quick = await ben.tab();
  await gm.do({ type: 'scene.create', title: 'Library' });
  const sceneId = (await gm.view()).records.find(({ type }) => type === 'scene').id;
  let { seq } = await gm.do({ type: 'scene.show', sceneId });

  line.stall();
  // The system's own buffers take several megabytes first.
  for (let page = 0; page < 600 && !(await metrics()).includes('dropped_total 1'); page++)
    ({ seq } = await gm.do({
      type: 'stage.write',
      recordId: sceneId,
      key: 'text',
      // Neither a difference nor compression can make this much smaller.
      text: randomBytes(LIMITS.note).toString('base64').slice(0, LIMITS.note),
    }));
  expect(await metrics()).toContain('offcuff_slow_clients_dropped_total 1');
  await quick.update(seq);
  line.flow();
  await until(slow, () => slow.replica?.seq === seq);
  expect([...slow.replica.records.values()]).toEqual((await ana.view()).records);
}, 120_000);

test('an overloaded server refuses at once and says so, then serves what it took on', async () => {
  const { table, faults, real, metrics } = await metered();
  const [{ gm }, { ana }] = [await table(), await table()];
  const tab = await gm.tab();
  const database = gate();
  faults.append = (batch) => database.pass().then(() => real.append(batch));
  const again = say('Again');
  const taken = Array.from({ length: LIMITS.commandsWaiting }, () => tab.send(again));
  await expect
    .poll(metrics, { timeout: 20_000 })
    .toContain(`offcuff_commands_waiting ${LIMITS.commandsWaiting}`);

  const { status, body, headers } = await ana.post(say('One more'));
  expect([status, headers.get('retry-after'), body.error.message]).toEqual([
    503,
    '1',
    expect.stringContaining('overloaded'),
  ]);
  database.open();
  expect(new Set((await Promise.all(taken)).map(({ seq }) => seq))).toEqual(new Set([4]));
  expect((await ana.post(say('One more'))).status).toBe(200);
}, 120_000);

test('a crowd gets every update in order, after the roller has had its answer', async () => {
  const { gm, spectator } = await (await serve()).table();
  const crowd = [];
  while (crowd.length < 250) crowd.push(await spectator.tab());
  const roller = await gm.tab();
  const order: string[] = [];
  crowd.at(-1).socket.once('update', () => order.push('crowd'));
  await roller.send(roll('4d6')).then(() => order.push('roller'));
  await Promise.all([5, 6, 7].map(() => roller.send(roll('4d6'))));
  await Promise.all(crowd.map((tab) => tab.update(7)));
  expect(
    new Set(
      crowd.map((tab) =>
        tab
          .all('update')
          .map(({ seq }) => seq)
          .join(),
      ),
    ),
  ).toEqual(new Set(['4,5,6,7']));
  expect(order).toEqual(['roller', 'crowd']);
}, 120_000);
