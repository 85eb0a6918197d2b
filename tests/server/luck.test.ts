import type { LuckPage } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { roll, type Guest } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();

async function luck(reader: Guest, before = ''): Promise<LuckPage> {
  return (await reader.request<LuckPage>(`/luck?before=${before}`)).body;
}

test('hidden rolls count only for those who may see them, and typed-in ones for nobody', async () => {
  const server = await serve();
  const { gm, ana, ben, spectator } = await server.table();
  server.dice.push(1, 1, 2, 3, 17);
  await ana.do(roll('2d6'));
  await ana.do(roll('1d6', { visibility: 'gm' }));
  const blind = await ana.do(roll('1d6', { visibility: 'blind' }));
  await gm.do(roll('1d20', { visibility: 'gm' }));
  await ben.do(roll('2d6', { faces: [6, 6] }));

  const anas = (faces: object) => ({ seatId: ana.seatId, sides: 6, faces });
  expect((await luck(gm)).counts).toEqual([
    anas({ 1: 2, 2: 1, 3: 1 }),
    { seatId: gm.seatId, sides: 20, faces: { 17: 1 } },
  ]);
  expect((await luck(ana)).counts).toEqual([anas({ 1: 2, 2: 1 })]);
  for (const reader of [ben, spectator])
    expect(await luck(reader)).toEqual({ counts: [anas({ 1: 2 })], before: null });

  await gm.do({ type: 'entry.reveal', entryId: blind.entries[0]?.id });
  expect((await luck(spectator)).counts).toEqual([anas({ 1: 2, 3: 1 })]);
});

test('a long log is counted in stretches, each roll once', async () => {
  const server = await serve();
  const { ana } = await server.table();
  for (let rolled = 0; rolled < 12; rolled++) await ana.do(roll('1d1'));
  // Short pages stand in for a long log.
  server.faults.logPage = (tableId, query) => server.real.logPage(tableId, { ...query, limit: 2 });

  const newer = await luck(ana);
  const older = await luck(ana, newer.before ?? 'none');
  expect([newer, older].map(({ counts }) => counts[0]?.faces)).toEqual([{ 1: 10 }, { 1: 2 }]);
  expect(older.before).toBeNull();
});

test('a bad cursor, or another table’s token, is refused', async () => {
  const server = await serve();
  const [{ ana }, { tableId }] = [await server.table(), await server.table()];
  expect((await ana.request('/luck?before=soon')).status).toBe(400);
  const headers = { authorization: `Bearer ${ana.token}` };
  expect((await fetch(`${server.url}api/tables/${tableId}/luck`, { headers })).status).toBe(401);
});
