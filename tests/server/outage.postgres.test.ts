import { Api, connect } from '@offcuff/client';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../apps/server/src/store/database/open';
import { until } from '../support/client-until';
import { request, say } from '../support/guest';
import { startPostgres } from '../support/postgres';
import { startServer } from '../support/test-server';

test('while PostgreSQL is down the server says so, and what was sent meanwhile arrives once', async () => {
  const cluster = await startPostgres();
  onTestFinished(() => cluster.stop());
  const database = await openDatabase({ databaseUrl: cluster.url, dataDir: '' });
  onTestFinished(() => database.close());
  const { url, table } = await startServer(database, { LOG_LEVEL: 'silent' });
  const { ana, ben } = await table();
  const client = connect(new Api(url), ana);
  onTestFinished(() => client.close());
  await until(client, () => client.status === 'live');

  await cluster.halt();
  const sent = client.send({ type: 'chat.say', text: 'During' });
  const unavailable = { status: 503, body: { error: { code: 'unavailable' } } };
  expect(await request(url, 'healthz')).toMatchObject(unavailable);
  expect(await ben.post(say('Lost'))).toMatchObject(unavailable);
  expect([client.status, client.unsent]).toEqual(['live', 1]);

  await cluster.restart();
  expect(await sent).toEqual({ value: { seq: 4 } });
  expect(await ben.chat()).toEqual(['During']);
  expect((await request(url, 'healthz')).status).toBe(200);
});
