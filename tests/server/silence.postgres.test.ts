import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { readMigrations } from '../../apps/server/src/store/database/migrate';
import { openDatabase } from '../../apps/server/src/store/database/open';
import { StoreFailure } from '../../apps/server/src/store/store';
import { request, say } from '../support/guest';
import { createDatabase } from '../support/postgres';
import { startServer } from '../support/test-server';

const patience = { suspectMs: 200, giveUpMs: 2_000 };

/** A link to PostgreSQL on which a connection goes silent, without closing, when it carries certain words. */
async function unreliableLink() {
  const target = new URL(await createDatabase(inject('postgresUrl') ?? ''));
  const { port, hostname } = target;
  const fault = { words: '', times: 0 };
  const sockets: Socket[] = [];
  const proxy = createServer((near) => {
    const far = connect(Number(port), hostname);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    let silent = false;
    far.pipe(near);
    near.on('data', (chunk: Buffer) => {
      silent ||= chunk.includes(fault.words) && fault.times-- > 0;
      if (!silent) far.write(chunk);
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  target.port = String((proxy.address() as AddressInfo).port);
  const database = await openDatabase({ databaseUrl: target.href, dataDir: '' }, undefined, { patience });
  onTestFinished(() => database.close());
  return { database, silence: (words: string, times: number) => Object.assign(fault, { words, times }) };
}

test('one silent connection shows in /healthz, and its command is saved through another', async () => {
  const { database, silence } = await unreliableLink();
  const { url, table } = await startServer(database, { LOG_LEVEL: 'silent' });
  const { ana } = await table();
  silence('Anyone there', 1);
  const said = ana.do(say('Anyone there?'));
  await vi.waitUntil(async () => (await request(url, 'healthz')).status === 503, 10_000);
  await said;
  expect(await ana.chat()).toEqual(['Anyone there?']);
  await vi.waitUntil(async () => (await request(url, 'healthz')).status === 200, 10_000);
});

test('when every connection is silent, commands and reads fail as unavailable', async () => {
  const { database, silence } = await unreliableLink();
  const { table, real } = await startServer(database, { LOG_LEVEL: 'silent' });
  const { ana } = await table();
  silence('Anyone there', Infinity);
  const [answer] = await Promise.all([
    ana.post(say('Anyone there?')),
    expect(real.findCommit(ana.tableId, 'Anyone there')).rejects.toThrow(StoreFailure),
  ]);
  expect(answer).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
});

test('a long migration is not cut off, and its connection is then watched like any other', async () => {
  const databaseUrl = await createDatabase(inject('postgresUrl') ?? '');
  const migrations = [...readMigrations(), { name: '9_slow', sql: 'SELECT pg_sleep(2.5)' }];
  const database = await openDatabase({ databaseUrl, dataDir: '' }, migrations, { patience });
  onTestFinished(() => database.close());
  await expect(database.pool.query('SELECT pg_sleep(10)')).rejects.toThrow('stopped answering');
});
