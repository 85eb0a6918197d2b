import { HostApi } from '@offcuff/client';
import type { HeldSeat, OpenedTable } from '@offcuff/table';
import { expect, test } from 'vitest';
import { NEW_TABLE, request } from '../support/guest';
import { testServers } from '../support/test-server';

const GAME = { kind: 'offcuff-game', version: 1, name: 'Lantern Watch', fields: [], rolls: [] };
const serve = testServers();

test('a definition is judged with no table, and its first mistake is named', async () => {
  const { url } = await serve();
  const check = (game: unknown, system = 'custom') => request(url, 'api/definitions/check', { system, game });
  expect(await check(GAME)).toMatchObject({ status: 200, body: { game: GAME } });
  for (const [answer, cause] of [
    [await check({ ...GAME, rolls: [7] }), 'In roll 1'],
    [await check({ ...GAME, down: '@harm > 3' }), '@harm'],
    [await check({ ...GAME, name: 'A\0' }), 'cannot be saved'],
    [await check(GAME, 'grim'), 'takes a definition'],
  ] as const)
    expect(answer).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining(cause) } },
    });
});

test('the host’s list and a seat that moves give a defined game’s own name', async () => {
  const { url } = await serve({ HOST_KEY: 'a key for this test' });
  const table = { ...NEW_TABLE, system: 'custom', game: GAME, hostKey: 'a key for this test' };
  const { token } = (await request<OpenedTable>(url, 'api/tables', table)).body;
  const hosted = await new HostApi(url, table.hostKey).tables();
  expect(hosted.value?.tables.map(({ gameName }) => gameName)).toContain(GAME.name);
  const { code } = (await request<{ code: string }>(url, 'api/transfers', { tokens: [token] })).body;
  const moved = await request<{ seats: HeldSeat[] }>(url, 'api/join/transfer', {
    invite: code,
    id: crypto.randomUUID(),
  });
  expect(moved.body.seats).toMatchObject([{ gameName: GAME.name }]);
});
