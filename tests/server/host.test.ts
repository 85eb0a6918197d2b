import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Api, HostApi } from '@offcuff/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../apps/server/src/backup/restore';
import { readMigrations } from '../../apps/server/src/store/database/migrate';
import { testDatabase } from '../../apps/server/src/testing/database';
import { exported } from '../support/archives';
import { Guest, NEW_TABLE, say } from '../support/guest';
import { temporaryFolder } from '../support/temporary-folder';
import { startServer } from '../support/test-server';
import { formOf, plain, postTo } from '../support/uploads';

/** The host sees every table, so each test has a database of its own. */
async function hosted(variables: Record<string, string> = {}) {
  const database = await testDatabase();
  onTestFinished(() => database.close());
  const start = async () => {
    const server = await startServer(database, { DATA_DIR: tmpdir(), ...variables });
    const host = new HostApi(server.url, await server.hostKey());
    return { ...server, host, report: async (skip = 0) => (await host.tables(skip)).value };
  };
  return { ...(await start()), start };
}

test('HOST_KEY is the only key where it is set, and guesses at it are limited', async () => {
  const { url, host, real } = await hosted({ HOST_KEY: 'öppna 100% sesam', RATE_LIMITS: 'on' });
  await real.saveHostSetting('key', 'earlier', 'replace');
  expect((await host.tables()).refusal).toBeUndefined();
  const codes = new Set<string | undefined>();
  for (let tries = 0; tries < 100; tries++)
    codes.add((await new HostApi(url, 'earlier').tables()).refusal?.code);
  expect([...codes]).toEqual(['unauthorized', 'rate-limited']);
});

test('the host sees each table’s size and last play, lets its GM back in, and deletes it', async () => {
  const { url, host, report, table, clock, real, faults, database, start } = await hosted();
  const [old, busy] = [await table(), await table()];
  const before = await report();
  clock.advance(60_000);
  await busy.gm.do({ type: 'table.rename', name: 'Busy' });
  for (let lines = 0; lines < 20; lines++) await busy.ana.do(say(randomBytes(500).toString('hex')));
  await real.saveAsset(busy.tableId, { id: 'a', mediaType: 'image/webp', data: randomBytes(1e6) }, Infinity);

  const historyBytes = (faults.historyBytes = vi.fn(real.historyBytes));
  const after = await report();
  expect(after.tables).toMatchObject([
    { id: busy.tableId, tableName: 'Busy', gmName: 'Gwen', playedAt: new Date(clock.now()).toISOString() },
    { id: old.tableId, tableName: NEW_TABLE.name },
  ]);
  expect(after.bytes - before.bytes).toBeGreaterThan(1_020_000);
  expect(after.bytes - before.bytes).toBeLessThan(1_200_000);
  expect(historyBytes.mock.calls, 'only what is new is measured').toEqual([[busy.tableId, 3, 24]]);
  expect(after.freeBytes === null).toBe(!database.embedded);
  expect((await report(1)).tables).toEqual(after.tables.slice(1));
  const second = await start();
  expect((await second.report()).tables).toEqual(after.tables);

  const { code } = (await host.gmLink(busy.tableId)).value;
  expect((await Guest.join(url, code)).seatId).toBe(busy.gm.seatId);

  const tab = await busy.ana.tab();
  await host.removeTable(busy.tableId);
  expect(await tab.heard('dismissed')).toMatchObject({
    message: 'The server’s host has deleted this table.',
  });
  expect((await host.removeTable(busy.tableId)).refusal?.code).toBe('not-found');
  expect(await report()).toMatchObject({ count: 1, bytes: after.tables[1]?.bytes });
  await second.host.removeTable(old.tableId);
  expect((await database.pool.query('SELECT FROM commits')).rowCount).toBe(0);
});

test('past the host’s limits, new tables, imports, uploads and pages are refused, and play goes on', async () => {
  const { host, table, start } = await hosted();
  const { gm, ana } = await table();
  const archive = await exported(gm);
  await host.setLimits({ tables: 2, megabytes: null });
  const { url, host: later } = await start();
  const open = async () => (await new Api(url).openTable(NEW_TABLE)).refusal?.message;
  const bring = async () =>
    (await fetch(`${url}api/tables/import`, { method: 'POST', body: formOf(archive, 'table.zip') })).status;
  const tooMany = expect.stringContaining('allows 2 tables');
  expect((await Promise.all([open(), open(), open()])).sort()).toEqual([tooMany, tooMany, undefined]);
  expect(await bring()).toBe(422);

  const portrait = async () =>
    postTo(ana.at({ url }), 'portraits', { body: formOf(await plain('teal').png().toBuffer(), 'teal.png') });
  await later.setLimits({ tables: null, megabytes: 0.001 });
  expect(await portrait()).toMatchObject({
    status: 422,
    body: { error: { message: expect.stringContaining('allows 0.001 MB') } },
  });
  expect([await open(), await bring()]).toEqual([expect.stringContaining('0.001 MB'), 422]);
  await expect(ana.at({ url }).do({ type: 'page.create', title: 'Loot', text: 'Rope' })).rejects.toThrow(
    '0.001 MB',
  );
  await ana.at({ url }).do(say('Still here'));
  await gm.at({ url }).do({ type: 'session.end' });
  expect((await gm.at({ url }).request('/pages')).body).toEqual({ pages: [] });

  await later.setLimits({ tables: null, megabytes: 1 });
  expect([(await portrait()).status, await open(), await bring()]).toEqual([201, undefined, 201]);
  expect((await later.setLimits({ tables: -1, megabytes: null })).refusal?.code).toBe('invalid');
});

test('a downloaded backup restores, leaves the host’s settings alone, and its ticket expires', async () => {
  const { host, table, clock, database, close, start, hostKey } = await hosted();
  const { ana } = await table();
  await ana.do(say('Kept'));
  const link = (await host.backupUrl()).value;
  const response = await fetch(link);
  expect(response.headers.get('content-disposition')).toMatch(/offcuff-[\d-]+\.jsonl\.gz/);
  const file = join(await temporaryFolder(), 'backup.jsonl.gz');
  await writeFile(file, Buffer.from(await response.arrayBuffer()));
  await ana.do(say('Lost'));
  expect((await fetch(link.href.replace('backups/1', 'backups/2'))).status).toBe(401);
  clock.advance(60_000);
  expect((await fetch(link)).status).toBe(401);
  const key = await hostKey();
  await close();

  await restoreBackup(database.pool, file, { migrations: readMigrations(), replacing: 1 });
  const restored = await start();
  expect((await ana.at(restored).log()).at(-1)).toMatchObject({ message: 'Kept' });
  expect(await restored.hostKey()).toBe(key);
});
