import { Api, connect } from '@offcuff/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { StoreFailure, type Append } from '../../apps/server/src/store/store';
import { until } from '../support/client-until';
import { Guest, request, say } from '../support/guest';
import { gate, testServers } from '../support/test-server';

const serve = testServers();
const QUIET = { LOG_LEVEL: 'silent' };
const lost = () => Promise.reject(new StoreFailure('The connection was lost'));

test('nothing is acknowledged or broadcast until the database has committed it', async () => {
  const server = await serve();
  const { ana, ben } = await server.table();
  const [anaTab, benTab] = [await ana.tab(), await ben.tab()];
  const writing = gate();
  server.faults.append = (batch) => writing.pass().then(() => server.real.append(batch));
  const acknowledged = vi.fn();
  anaTab.socket.emit('command', say('Saved?'), acknowledged);

  await writing.reached;
  await Promise.all([anaTab.flush(), benTab.flush()]);
  expect(acknowledged).not.toHaveBeenCalled();
  expect([...anaTab.all('update'), ...benTab.all('update')]).toEqual([]);

  writing.open();
  await Promise.all([anaTab.update(4), benTab.update(4)]);
  await anaTab.flush();
  expect(acknowledged).toHaveBeenCalledWith({ seq: 4 });
});

/** Four tables each say one thing while the first one's write is held up. */
async function speakTogether(tamper = (append: Append) => append) {
  const server = await serve(QUIET);
  const gms = (await Promise.all([1, 2, 3, 4].map(() => server.table()))).map(({ gm }) => gm);
  const tabs = await Promise.all(gms.map((gm) => gm.tab()));
  const writing = gate();
  const batches: number[] = [];
  server.faults.append = async (batch) => {
    batches.push(batch.length);
    await writing.pass();
    return server.real.append(batch.map(tamper));
  };
  const answers = [];
  for (const [index, tab] of tabs.entries()) {
    answers.push(tab.send(say(`Table ${index}`)));
    await tab.flush();
    await tab.flush();
  }
  writing.open();
  return { gms, batches, answers: await Promise.all(answers) };
}

test('commits that gather at different tables during one write go out in one statement', async () => {
  const { gms, batches, answers } = await speakTogether();
  expect(batches).toEqual([1, 3]);
  expect(answers).toEqual(Array(4).fill({ seq: 4 }));
  for (const [index, gm] of gms.entries()) expect(await gm.chat()).toEqual([`Table ${index}`]);
});

test('a row that the database rejects fails alone, and its table plays on', async () => {
  const { gms, answers } = await speakTogether((append) =>
    append.entries[0]?.full.text.endsWith('Table 2')
      ? { ...append, entries: append.entries.map((entry) => ({ ...entry, n: 2 ** 40 })) }
      : append,
  );
  expect(answers).toMatchObject([{ seq: 4 }, { seq: 4 }, { error: { code: 'internal' } }, { seq: 4 }]);
  expect((await gms[2]?.do(say('Still here')))?.seq).toBe(4);
  expect(await gms[2]?.chat()).toEqual(['Still here']);
});

test.each([
  ['went in', true],
  ['did not go in', false],
])('a write that %s before its answer was lost is there once, and broadcast once', async (_fate, wentIn) => {
  const server = await serve();
  const { ana, ben } = await server.table();
  const tab = await ben.tab();
  server.faults.append = async (batch) => {
    delete server.faults.append;
    if (wentIn) await server.real.append(batch);
    return lost();
  };
  expect(await ana.do(say('Once'))).toMatchObject({ seq: 4, entries: [{ message: 'Once' }] });
  await tab.flush();
  expect(tab.all('update')).toMatchObject([{ seq: 4, entries: [{ message: 'Once' }] }]);
  expect(await ana.chat()).toEqual(['Once']);
});

test('a join whose answer from the database was lost still gives a token that works', async () => {
  const server = await serve();
  const { invites } = await server.table();
  server.faults.append = (batch) => {
    delete server.faults.append;
    return server.real.append(batch).then(lost);
  };
  const cy = await Guest.join(server.url, invites.player, 'Cy');
  expect((await cy.do(say('Made it'))).seq).toBe(5);
});

test('a write whose fate stays unknown is answered “try again”, and reaches the table if it went in', async () => {
  const server = await serve(QUIET);
  const { ana, ben } = await server.table();
  const tab = await ben.tab();
  server.faults.append = (batch) => server.real.append(batch).then(lost);
  const command = say('Perhaps');
  const { status, headers, body } = await ana.post(command);
  expect([status, headers.get('retry-after'), body.error?.code]).toEqual([503, '1', 'unavailable']);

  delete server.faults.append;
  server.clock.advance(1_000);
  expect((await tab.update(4)).entries).toMatchObject([{ message: 'Perhaps' }]);
  expect((await ana.do(command)).seq).toBe(4);
});

test('a table loads from its snapshot and the commits after it', async () => {
  const before = await serve();
  const { tableId, gm, ana } = await before.table();
  const tab = await ana.tab();
  const rename = (n: number) => ({ id: `${n}`, type: 'seat.rename', seatId: ana.seatId, name: `Ana ${n}` });
  await Promise.all(Array.from({ length: 200 }, (_, n) => tab.send(rename(n))));
  const view = await gm.view();
  await expect.poll(async () => (await before.real.loadSnapshot(tableId))?.seq).toBe(200);
  await before.close();

  const after = await serve();
  const commitsAfter = (after.faults.commitsAfter = vi.fn(after.real.commitsAfter));
  expect(await gm.at(after).view()).toEqual(view);
  expect(commitsAfter.mock.calls[0]).toEqual([tableId, 200]);
  expect(await gm.at(after).log()).toHaveLength(203);
});

test('an idle table is unloaded and comes back as it was, while a watched one stays', async () => {
  const server = await serve();
  const [idle, watched] = [await server.table(), await server.table()];
  const [view, tab] = [await idle.gm.view(), await watched.gm.tab()];
  const loadSnapshot = (server.faults.loadSnapshot = vi.fn(server.real.loadSnapshot));
  server.clock.advance(6 * 60_000);

  expect(await Promise.all([idle.gm.view(), idle.gm.view()])).toEqual([view, view]);
  await watched.ana.do(say('Awake'));
  await tab.update(4);
  expect(loadSnapshot.mock.calls).toEqual([[idle.tableId]]);
});

test('a table is not idle until its last watcher has been gone a while', async () => {
  const server = await serve();
  const { gm, ana } = await server.table();
  const tab = await ana.tab();
  const loadSnapshot = (server.faults.loadSnapshot = vi.fn(server.real.loadSnapshot));
  server.clock.advance(60 * 60_000);
  await tab.heard('head');
  tab.socket.disconnect();
  await request(server.url, 'healthz');
  server.clock.advance(10_000);
  await gm.view();
  expect(loadSnapshot).not.toHaveBeenCalled();
});

test('a slow joiner ends with the same table as everyone else', async () => {
  const server = await serve();
  const { gm, ana, ben } = await server.table();
  const gmTab = await gm.tab();
  const reading = gate();
  server.faults.logPage = (...query) => reading.pass().then(() => server.real.logPage(...query));
  const client = connect(new Api(server.url), ana);
  onTestFinished(() => client.close());

  await reading.reached;
  const meanwhile = [
    gmTab.send(say('While you were joining')),
    gmTab.send({ id: 'rename', type: 'table.rename', name: 'Saturday' }),
    gmTab.send({ id: 'remove', type: 'seat.remove', seatId: ben.seatId }),
  ];
  await gmTab.flush();
  reading.open();
  await Promise.all(meanwhile);
  await until(client, () => client.replica?.seq === 6);
  expect([...(client.replica?.records.values() ?? [])]).toEqual((await ana.view()).records);
  expect(client.replica?.entries).toEqual(await ana.log());
});

test.each([
  ['the database fails', 'logPage', new StoreFailure('Down')],
  ['a snapshot cannot be made', 'logPage', new Error('A bug')],
  ['the table cannot be loaded', 'loadSnapshot', new Error('A bug')],
] as const)(
  'when %s during a join, the client keeps its seat and its commands',
  async (_when, method, error) => {
    const server = await serve(QUIET);
    const { ana } = await server.table();
    server.clock.advance(6 * 60_000);
    server.faults[method] = (): Promise<never> => {
      server.faults[method] = undefined;
      return Promise.reject(error);
    };
    const client = connect(new Api(server.url), ana);
    onTestFinished(() => client.close());
    expect(await client.send({ type: 'chat.say', text: 'Patience' })).toEqual({ value: { seq: 4 } });
    expect(server.faults[method]).toBeUndefined();
  },
);

test('a closing server finishes the write in hand, and takes on no more', async () => {
  const server = await serve();
  const { ana, ben } = await server.table();
  const tab = await ana.tab();
  const writing = gate();
  server.faults.append = (batch) => writing.pass().then(() => server.real.append(batch));
  tab.socket.emit('command', say('Last words'));
  await writing.reached;

  const closed = server.close();
  // Only this reason makes a client come back by itself.
  expect(await tab.closed).toBe('transport close');
  expect(await ben.dial({ transports: ['polling'] }).refused).toMatchObject({ code: 'unavailable' });
  expect((await ben.post(say('Too late'))).status).toBe(503);
  writing.open();
  await closed;
  expect(await ana.at(await serve()).chat()).toEqual(['Last words']);
});
