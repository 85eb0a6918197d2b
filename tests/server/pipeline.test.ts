import { Api, TableClient, defaultPlatform } from '@offcuff/client';
import { expect, onTestFinished, test } from 'vitest';
import { socketTransport } from '../../packages/client/src/transport';
import { until } from '../support/client-until';
import { say } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();

const rename = (fields: object) => ({ id: 'rename', type: 'table.rename', name: 'Saturday', ...fields });

test('ten dice-free commands take one round trip, even with a refusal among them', async () => {
  const server = await serve();
  const { ana } = await server.table();
  const api = new Api(server.url);
  // A command that is sent on hearing an answer of round trip n is part of round trip n + 1.
  let roundTrips = 0;
  const client = new TableClient({
    seatKey: 'ana',
    platform: defaultPlatform(),
    fetchPage: (before) => api.log(ana, before),
    openTransport(listener) {
      const transport = socketTransport(api.resolve('socket.io/'), ana.token)(listener);
      return {
        ...transport,
        command(command, acknowledge) {
          const trip = roundTrips + 1;
          transport.command(command, (answer) => {
            roundTrips = Math.max(roundTrips, trip);
            acknowledge(answer);
          });
        },
      };
    },
  });
  onTestFinished(() => client.close());
  await until(client, () => client.status === 'live');

  const texts = ['0', '1', '2', ' ', '4', '5', '6', '7', '8', '9'];
  const answers = await Promise.all(texts.map((text) => client.send({ type: 'chat.say', text })));
  expect(answers.map(({ value }) => value?.seq)).toEqual([4, 5, 6, undefined, 8, 9, 10, 11, 12, 13]);
  expect(roundTrips).toBe(1);
});

test('a command is turned back until the one that it follows is stored, and `follows` may change', async () => {
  const { ana } = await (await serve()).table();
  const tab = await ana.tab();
  const first = say('First', { follows: null });
  const second = say('Second', { follows: first.id });
  expect(await tab.send(second)).toMatchObject({ error: { code: 'unavailable' } });
  expect(await Promise.all([tab.send(first), tab.send(second)])).toEqual([{ seq: 4 }, { seq: 5 }]);
  expect(await tab.send({ ...second, follows: null })).toEqual({ seq: 5 });
});

test('what a command follows is found after a restart, even if it was anonymous, but not in another seat', async () => {
  const before = await serve();
  const { ana, ben } = await before.table();
  await ana.do({ id: 'said', type: 'chat.say', text: 'Hi' });
  await ana.do({ id: 'paused', type: 'safety.pause' });
  await before.close();

  const after = await serve();
  const [anaTab, benTab] = await Promise.all([ana.at(after).tab(), ben.at(after).tab()]);
  expect(await anaTab.send(say('Next', { follows: 'said' }))).toEqual({ seq: 6 });
  expect(await anaTab.send(say('Next', { follows: 'paused' }))).toEqual({ seq: 7 });
  expect(await benTab.send(say('Next', { follows: 'said' }))).toMatchObject({
    error: { code: 'unavailable' },
  });
});

test('a refusal in a pipeline is for good, so a late copy is not carried out', async () => {
  const { gm, ana } = await (await serve()).table();
  const tab = await ana.tab();
  const refused = await tab.send(rename({ follows: null }));
  expect(refused).toMatchObject({ error: { code: 'forbidden' } });
  await gm.do({ id: 'promote', type: 'seat.role', seatId: ana.seatId, role: 'gm' });
  expect(await tab.send(rename({ follows: null }))).toEqual(refused);
  expect(await tab.send(rename({ id: 'afresh', follows: 'rename' }))).toEqual({ seq: 6 });
});

test('an undo reaches back past refusals, that of another undo among them', async () => {
  const { gm, ana } = await (await serve()).table();
  const { entries } = await gm.do({
    id: 'set',
    type: 'table.set',
    group: 'settings',
    key: 'showOdds',
    value: false,
  });
  const undo = { id: 'undo', type: 'entry.undo', entryId: entries[0]?.id, follows: null };
  const tab = await ana.tab();
  for (const command of [rename({ follows: null }), undo])
    expect(await tab.send(command)).toHaveProperty('error');
  expect(await gm.do(undo)).toMatchObject({ seq: 7 });
  expect((await gm.view()).records).toContainEqual(
    expect.objectContaining({ settings: expect.objectContaining({ showOdds: true }) }),
  );
});

test('the refusal of an unknown type is not stored, and one that cuts a character in half is stored without it', async () => {
  const { ana } = await (await serve()).table();
  const tab = await ana.tab();
  expect(await tab.send({ id: 'import', type: 'table.import', follows: null })).toHaveProperty('error');
  expect((await ana.view()).seq).toBe(3);

  const answer = await tab.send(say(`[[1${'🎲'.repeat(30)}]]`, { follows: null }));
  expect(answer).toMatchObject({ error: { message: expect.stringMatching(/^In \[\[1\P{Surrogate}+$/u) } });
  expect((await ana.view()).seq).toBe(4);
});
