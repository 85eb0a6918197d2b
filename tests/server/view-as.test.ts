import { Api, connect, viewAs } from '@offcuff/client';
import type { Snapshot } from '@offcuff/table';
import { expect, onTestFinished, test } from 'vitest';
import { roll, say } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();

test('the GM gets exactly what a player or a spectator has', async () => {
  const { gm, ana, ben, spectator } = await (await serve()).table();
  const plan = { traits: [{ name: 'Lurk', rating: 3 }] };
  await gm.do({ type: 'foe.create', name: 'Lurker', plan, hidden: true });
  await gm.do({ type: 'foe.create', name: 'Hag', plan, numbersHidden: true });
  await ana.do(roll('d20', { visibility: 'blind' }));
  await ben.do(roll('d20', { visibility: 'gm' }));
  await gm.do(say('for Ana', { to: [ana.seatId] }));
  for (const guest of [ana, ben, spectator]) {
    const { seatId } = guest;
    const { body } = await gm.request(`/view-as/${seatId ?? 'spectator'}`);
    const you = { role: seatId ? 'player' : 'spectator', seatId };
    expect(body).toEqual({ ...(await guest.view()), ...(await guest.page()), you });
  }
});

test('whispers that the GM is not party to are left out, before the page is cut', async () => {
  const { gm, ana, ben } = await (await serve()).table();
  await ana.do(say('between-players', { to: [ben.seatId] }));
  await ana.do(say('with-the-gm', { to: [ben.seatId, gm.seatId] }));
  for (let count = 0; count < 50; count++) await ben.do(say('aloud'));
  await ben.do(say('between-players', { to: [ana.seatId] }));
  const { body: newest } = await gm.request<Snapshot>(`/view-as/${ana.seatId}`);
  const { body: older } = await gm.request<Snapshot>(`/view-as/${ana.seatId}?before=${newest.before}`);
  expect(newest.entries.map(({ text }) => text)).toEqual(Array(50).fill('Ben: aloud'));
  expect(older.entries.at(-1)?.text).toContain('with-the-gm');
  expect(gm.received.join()).not.toContain('between-players');
});

test('only a GM may ask, and only about a player or a spectator', async () => {
  const { gm, ana, ben, spectator } = await (await serve()).table();
  for (const guest of [ana, spectator])
    expect((await guest.request(`/view-as/${ben.seatId}`)).status).toBe(403);
  for (const viewer of [gm.seatId, 'table', 'nobody'])
    expect((await gm.request(`/view-as/${viewer}`)).status).toBe(404);
  expect((await gm.request('/view-as/spectator?before=soon')).status).toBe(400);
});

test('the borrowed client follows the table, sends nothing, and ends with the seat', async () => {
  const server = await serve();
  const { gm, ana, ben } = await server.table();
  const api = new Api(server.url);
  const own = connect(api, gm);
  const borrowed = viewAs(own, (before) => api.viewAs(gm, ana.seatId, before));
  onTestFinished(() => [borrowed, own].forEach((client) => client.close()));
  await expect.poll(() => borrowed.replica?.you.seatId, { timeout: 10_000 }).toBe(ana.seatId);
  const { seq } = await ben.do(say('hello'));
  await expect.poll(() => borrowed.replica?.entries.at(-1)?.text, { timeout: 10_000 }).toBe('Ben: hello');
  expect((await borrowed.send({ type: 'chat.say', text: 'boo' })).refusal?.code).toBe('forbidden');
  expect((await gm.view()).seq).toBe(seq);
  await gm.do({ type: 'seat.remove', seatId: ana.seatId });
  await expect.poll(() => borrowed.dismissal?.code, { timeout: 10_000 }).toBe('not-found');
});
