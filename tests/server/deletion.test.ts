import { expect, test } from 'vitest';
import { relationsOf } from '../../apps/server/src/backup/relations';
import type { Database } from '../../apps/server/src/store/database/open';
import { request, say, type Guest } from '../support/guest';
import { playedTable } from '../support/played-table';
import { testServers } from '../support/test-server';
import { refusal } from '../support/uploads';

const serve = testServers();
const DELETED = { code: 'not-found', message: 'The GM has deleted this table.' };

async function remove({ url, tableId, token }: Guest) {
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(new URL(`api/tables/${tableId}`, url), { method: 'DELETE', headers });
  return { status: response.status, body: await response.json() };
}

/** The relations that have rows of a table. */
async function traces({ pool }: Database, tableId: string): Promise<string[]> {
  const found = [];
  for (const { name, key } of await relationsOf(pool))
    if ((await pool.query(`SELECT FROM ${name} WHERE ${key[0]} = $1`, [tableId])).rowCount) found.push(name);
  return found;
}

test('deleting a table removes all its rows and no others, and tells everyone', async () => {
  const server = await serve();
  const { gm, ana } = await playedTable(server, 'grim');
  await server.real.saveSnapshot(gm.tableId, {
    seq: 1,
    records: [{ seq: 1, place: 0, record: { id: 'any', type: 'scene' } }],
    removed: [],
  });
  await ana.do({ type: 'page.create', title: 'Diary', text: 'Dear diary' });
  const other = await server.table();
  const tabs = [await gm.tab(), await ana.tab()];
  const filled = await traces(server.database, gm.tableId);
  expect(filled).toHaveLength(8);
  expect(filled).toContainEqual(expect.stringContaining('texts'));

  expect(await remove(gm)).toEqual({ status: 200, body: { deleted: true } });
  for (const tab of tabs) {
    expect(await tab.heard('dismissed')).toEqual(DELETED);
    await tab.closed;
  }
  expect(await traces(server.database, gm.tableId)).toEqual([]);
  expect((await ana.post(say('Hello?'))).status).toBe(401);
  expect((await remove(gm)).status).toBe(401);
  expect(await other.gm.log()).toHaveLength(3);
});

test('nobody but the GM who opened a table can delete it', async () => {
  const { gm, ana, ben, spectator } = await (await serve()).table();
  await gm.do({ type: 'seat.role', seatId: ana.seatId, role: 'gm' });
  for (const guest of [ana, ben]) expect(await remove(guest)).toMatchObject(refusal(403, 'who opened'));
  expect((await remove(spectator)).status).toBe(403);
  await ben.do(say('Still here'));
});

test('a deletion that is interrupted leaves the table out of reach, and is finished later', async () => {
  const { url, table, faults, database, archives } = await serve({ LOG_LEVEL: 'silent' });
  const { gm, invites } = await table();
  faults.purge = () => Promise.reject(new Error('Dead'));
  expect((await remove(gm)).status).toBe(200);
  for (const where of [url, (await serve()).url])
    expect((await request(where, 'api/join', { invite: invites.spectator })).status).toBe(404);
  delete faults.purge;
  await archives.sweep();
  expect(await traces(database, gm.tableId)).toEqual([]);
});

test('another process that holds the table can add nothing to it, and tells its own people', async () => {
  const [here, there] = [await serve(), await serve()];
  const { gm, ana, spectator } = await here.table();
  const tab = await spectator.at(there).tab();
  await remove(gm);
  expect(await ana.at(there).post(say('Too late'))).toMatchObject({ status: 404, body: { error: DELETED } });
  expect(await tab.heard('dismissed')).toEqual(DELETED);
  expect(await traces(here.database, gm.tableId)).toEqual([]);
});
