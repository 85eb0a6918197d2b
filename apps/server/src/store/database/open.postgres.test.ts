import { execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../../../tests/support/free-port';
import { createDatabase, startPostgres, unprivilegedOwner } from '../../../../../tests/support/postgres';
import { findOpenssl } from '../../../../../tests/support/programs';
import { checkPostgresVersion } from './external';
import { readMigrations } from './migrate';
import { openDatabase, withConnection } from './open';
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
  ['a server without TLS', { search: '?sslmode=verify-full' }, 'does not offer TLS'],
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

test('a database that is not UTF-8 is refused by name, but can be reached for a backup', async () => {
  const { pool } = await open(cluster.url);
  await pool.query("CREATE DATABASE western ENCODING 'WIN1252' TEMPLATE template0");
  const databaseUrl = urlWith({ pathname: '/western' });
  expect(await refusalOf({ databaseUrl })).toContain('has the encoding WIN1252, and Offcuff needs UTF8');
  await withConnection({ databaseUrl, dataDir: '' }, () => Promise.resolve());
});

test.runIf(findOpenssl())(
  'a certificate from a private authority is explained, and the advice works',
  async () => {
    const { pool } = await open(cluster.url);
    const { rows } = await pool.query<{ data_directory: string }>('SHOW data_directory');
    const cwd = rows[0]?.data_directory ?? '';
    const issue = (name: string, more = '') => {
      const command = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${name}`;
      const files = `-keyout ${name}.key -out ${name}.crt${more}`;
      execFileSync('openssl', `${command} ${files}`.split(' '), { cwd, stdio: 'pipe' });
    };
    issue('authority');
    issue('server', ' -CA authority.crt -CAkey authority.key -addext subjectAltName=IP:127.0.0.1');
    const owner = unprivilegedOwner();
    if (owner) chownSync(join(cwd, 'server.key'), owner.uid, owner.gid);
    await pool.query('ALTER SYSTEM SET ssl = on');
    await cluster.restart();

    const search = '?sslmode=require';
    expect(await refusalOf({ databaseUrl: urlWith({ search }) })).toMatch(/not trusted here.*sslrootcert=/);
    await open(urlWith({ search: `${search}&sslrootcert=${join(cwd, 'authority.crt')}` }));
  },
);
