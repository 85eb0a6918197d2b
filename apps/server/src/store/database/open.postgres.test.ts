import { inspect } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../../../tests/support/free-port';
import { createDatabase, startPostgres } from '../../../../../tests/support/postgres';
import { checkPostgresVersion } from './external';
import { readMigrations } from './migrate';
import { openDatabase } from './open';
import { refusalOf } from './testing/refusal';

// Its own cluster, since one test restarts it.
const cluster = await startPostgres();
afterAll(() => cluster.stop());

const urlWith = (parts: Partial<URL>) => Object.assign(new URL(cluster.url), parts).href;

async function open(databaseUrl: string) {
  const database = await openDatabase({ databaseUrl, dataDir: '' });
  onTestFinished(() => database.close());
  return database;
}

test('servers that start together migrate once', async () => {
  const url = await createDatabase(cluster.url);
  const [first] = await Promise.all([open(url), open(url), open(url)]);
  expect(first.embedded).toBe(false);
  expect((await first.pool.query('SELECT 1 FROM _prisma_migrations')).rowCount).toBe(readMigrations().length);
});

test('the pool outlives a restart, with connections idle and in use', async () => {
  const { pool, prisma } = await open(await createDatabase(cluster.url));
  const held = await pool.connect();
  await prisma.table.create({ data: { id: 'before' } });

  await cluster.halt();
  await expect(held.query('SELECT 1')).rejects.toThrow();
  held.release();
  await expect(prisma.table.count()).rejects.toThrow();

  await cluster.restart();
  expect(await prisma.table.count()).toBe(1);
});

test.each([
  ['a wrong password', { password: 'hunter2' }, 'refused the password for "postgres"'],
  ['no password', { password: '' }, 'refused the password'],
  ['a missing database', { pathname: '/absent' }, 'has no database "absent"'],
  ['a closed port', { port: String(await freePort()) }, 'Cannot reach PostgreSQL at 127.0.0.1'],
  ['a missing certificate', { search: '?sslrootcert=absent.pem' }, 'Cannot read absent.pem'],
])('%s is explained without the password', async (_case, parts, expected) => {
  const message = await refusalOf({ databaseUrl: urlWith(parts) });
  expect(message).toContain(expected);
  expect(message).not.toContain('hunter2');
  expect(message).not.toContain(new URL(cluster.url).password);
});

test.each([
  'hunter2',
  'mysql://me:hunter2@127.0.0.1/db',
  'postgresql://me:hunter2@127.0.0.1:port/db',
  'postgresql://localhost:1/hunter2@127.0.0.1/db',
])('the malformed URL %s is refused and not repeated', async (databaseUrl) => {
  const error = await openDatabase({ databaseUrl, dataDir: '' }).catch((thrown: unknown) => thrown);
  expect(inspect(error)).toContain('DATABASE_URL is not a PostgreSQL address');
  expect(inspect(error)).not.toContain('hunter2');
});

test('a user who may not create tables is told so', async () => {
  const { pool } = await open(cluster.url);
  await pool.query("CREATE USER guest PASSWORD 'guest'");
  const { pathname } = new URL(await createDatabase(cluster.url));
  const databaseUrl = urlWith({ username: 'guest', password: 'guest', pathname });
  expect(await refusalOf({ databaseUrl })).toContain("Make that user the database's owner");
});

test('PostgreSQL 14 is too old, and 15 is not', () => {
  expect(() => checkPostgresVersion(140_012)).toThrow('PostgreSQL 14. Upgrade it to 15');
  expect(() => checkPostgresVersion(150_000)).not.toThrow();
});
