import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { errorCode, StartupError } from '../../errors';
import { packageRoot } from '../../package-root';
import { connectForLongWork } from './silence';

export interface Migration {
  name: string;
  sql: string;
}

export interface Applied {
  name: string;
  checksum: string;
}

type Client = Pick<pg.ClientBase, 'query'>;

export const migrationsFolder: string = join(packageRoot, 'prisma/migrations');

// The lock number and the table are Prisma's own, so its tools agree with us about what has been applied.
const ADVISORY_LOCK = 72707369;
const CREATE_HISTORY_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;
const INSUFFICIENT_PRIVILEGE = '42501';

export function readMigrations(folder: string = migrationsFolder): Migration[] {
  return readdirSync(folder)
    .sort()
    .map((name) => ({ name, file: join(folder, name, 'migration.sql') }))
    .filter(({ file }) => existsSync(file))
    .map(({ name, file }) => ({ name, sql: readFileSync(file, 'utf8') }));
}

/**
 * Applies what is missing in one transaction, so that an upgrade that fails leaves a database which the old version can
 * open. Servers that start together take turns.
 */
export async function migrate(pool: pg.Pool, migrations: Migration[]): Promise<void> {
  const client = await connectForLongWork(pool);
  try {
    await client.query('BEGIN');
    await migrateWithin(client, migrations);
    await client.query('COMMIT');
  } catch (cause) {
    await client.query('ROLLBACK').catch(() => undefined);
    if (errorCode(cause) !== INSUFFICIENT_PRIVILEGE) throw cause;
    throw new StartupError(
      "The user in DATABASE_URL may not create or change tables. Make that user the database's owner.",
      { cause },
    );
  } finally {
    client.release();
  }
}

/** Applies what is missing inside the caller's transaction. */
export async function migrateWithin(client: Client, migrations: Migration[]): Promise<void> {
  while (await applyNext(client, migrations));
}

/** Until the transaction ends, no other process migrates. */
export async function lockSchema(client: Client): Promise<void> {
  await client.query('SELECT pg_advisory_xact_lock($1)', [ADVISORY_LOCK]);
}

export async function appliedMigrations(client: Client): Promise<Applied[]> {
  const historyTable = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (!historyTable.rowCount) return [];
  const { rows } = await client.query<Applied>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name COLLATE "C"`,
  );
  return rows;
}

async function applyNext(client: Client, migrations: Migration[]): Promise<boolean> {
  await lockSchema(client);
  await client.query(CREATE_HISTORY_TABLE);
  const done = await appliedMigrations(client);
  for (const { name, checksum } of done) checkUnchanged(name, checksum, migrations);

  const next = migrations.find(({ name }) => !done.some((row) => row.name === name));
  if (!next) return false;
  await client.query(next.sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), checksumOf(next), next.name],
  );
  return true;
}

function checkUnchanged(name: string, checksum: string, migrations: Migration[]): void {
  const migration = migrations.find((candidate) => candidate.name === name);
  if (!migration) {
    throw new StartupError(
      `This database was made by a newer Offcuff (migration ${name}). Upgrade Offcuff to open it.`,
    );
  }
  if (checksumOf(migration) !== checksum) {
    throw new StartupError(
      `Migration ${name} was edited after this database ran it. Restore the file, and put the change in a new migration.`,
    );
  }
}

export function checksumOf({ sql }: Migration): string {
  // Git may check the same file out with either line ending.
  return createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex');
}
