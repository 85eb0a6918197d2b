import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { PrismaClient } from '../generated/client';
import { connectEmbedded } from './embedded';
import { connectExternal } from './external';
import { migrate, readMigrations } from './migrate';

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

/** Connects and migrates. Throws a `StartupError` for anything the host can put right. */
export async function openDatabase({ databaseUrl, dataDir }: DatabaseSettings): Promise<Database> {
  const connection = databaseUrl ? await connectExternal(databaseUrl) : await connectEmbedded(dataDir);
  const { pool } = connection;
  try {
    await migrate(pool, readMigrations());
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
