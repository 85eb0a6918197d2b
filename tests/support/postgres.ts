import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { appendFile, chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './free-port';
import { findPostgresBin } from './programs';

export interface PostgresCluster {
  url: string;
  dataDir: string;
  /** Of the process that all its others are children of. */
  pid(): number;
  /** Drops every connection and keeps the data, for an outage that lasts until `restart`. */
  halt(): Promise<void>;
  /** Halts if running, then comes back at the same URL. */
  restart(): Promise<void>;
  /** Halts and deletes the data. */
  stop(): Promise<void>;
}

/** A throwaway PostgreSQL on loopback. */
export async function startPostgres(): Promise<PostgresCluster> {
  const bin = findPostgresBin();
  if (!bin) throw new Error('PostgreSQL is not installed.');
  const owner = unprivilegedOwner();
  const folder = await mkdtemp(join(tmpdir(), 'offcuff-postgres-'));
  if (owner) await chown(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(bin, program), ['--pgdata', 'data', ...args], { cwd: folder, ...owner });

  const port = await freePort();
  const password = randomUUID();
  let running = false;

  async function halt() {
    if (running) await run('pg_ctl', 'stop', '--mode=fast');
    running = false;
  }
  async function restart() {
    await halt();
    await run('pg_ctl', 'start', '--wait', '--log=log');
    running = true;
  }
  async function stop() {
    await halt();
    await rm(folder, { recursive: true, force: true });
  }

  try {
    await writeFile(join(folder, 'password'), password);
    await run(
      'initdb',
      ...['--username=postgres', '--pwfile=password', '--auth=scram-sha-256'],
      ...['--encoding=UTF8', '--locale=C', '--no-sync'],
    );
    await appendFile(
      join(folder, 'data/postgresql.conf'),
      `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n`,
    );
    await restart();
  } catch (error) {
    await stop();
    throw error;
  }
  const pid = () => Number.parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8'));
  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    dataDir: join(folder, 'data'),
    pid,
    halt,
    restart,
    stop,
  };
}

/** Makes an empty database in the cluster at `clusterUrl`, and gives its URL. */
export async function createDatabase(clusterUrl: string): Promise<string> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(clusterUrl);
  await client.connect();
  try {
    await client.query(`CREATE DATABASE ${name}`);
  } finally {
    await client.end();
  }
  return new URL(name, clusterUrl).href;
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
