import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { backUpBeforeMigrating } from '../../backup/take';
import { PrismaClient } from '../generated/client';
import { connectEmbedded } from './embedded';
import { connectExternal } from './external';
import { migrate, readMigrations, type Migration } from './migrate';
import type { Connection } from './pool';

export interface DatabaseSettings {
  /** Without one, the database is embedded and lives in `dataDir`. */
  databaseUrl?: string | undefined;
  dataDir: string;
}

export interface Database {
  /** When embedded it has one connection, so inside a transaction use only that transaction's client. */
  pool: pg.Pool;
  prisma: PrismaClient;
  embedded: boolean;
  close(): Promise<void>;
}

function connect({ databaseUrl, dataDir }: DatabaseSettings): Promise<Connection> {
  return databaseUrl ? connectExternal(databaseUrl) : connectEmbedded(dataDir);
}

/** Uses the database as it is found, with no migration. */
export async function withConnection(
  settings: DatabaseSettings,
  use: (pool: pg.Pool) => Promise<void>,
): Promise<void> {
  const connection = await connect(settings);
  try {
    await use(connection.pool);
  } finally {
    await connection.close();
  }
}

/** Connects and migrates. Throws a `StartupError` for anything the host can put right. */
export async function openDatabase(
  settings: DatabaseSettings,
  migrations: Migration[] = readMigrations(),
): Promise<Database> {
  const { databaseUrl, dataDir } = settings;
  const connection = await connect(settings);
  const { pool } = connection;
  try {
    if (!databaseUrl) await backUpBeforeMigrating(pool, dataDir, migrations);
    await migrate(pool, migrations);
  } catch (error) {
    await connection.close();
    throw error;
  }

  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });
  let closing: Promise<void> | undefined;
  return {
    pool,
    prisma,
    embedded: !databaseUrl,
    close: () => (closing ??= prisma.$disconnect().finally(() => connection.close())),
  };
}
