import pg from 'pg';
import { errorCode, StartupError } from '../../errors';
import { createPool, type Connection } from './pool';

const OLDEST_POSTGRES = 15;

// An @ after the host means an unescaped password, whose pieces would be taken for a host and printed.
const URL_SHAPE = /^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/;

export async function connectExternal(databaseUrl: string): Promise<Connection> {
  const target = parseTarget(databaseUrl);
  const pool = createPool({ connectionString: databaseUrl, keepAlive: true, application_name: 'offcuff' });
  try {
    const { rows } = await pool.query<{ server_version_num: string }>('SHOW server_version_num');
    checkPostgresVersion(Number(rows[0]?.server_version_num));
  } catch (error) {
    await pool.end();
    throw error instanceof StartupError ? error : new StartupError(explain(error, target));
  }
  return { pool, close: () => pool.end() };
}

export function checkPostgresVersion(versionNumber: number): void {
  const major = Math.floor(versionNumber / 10_000);
  if (major < OLDEST_POSTGRES) {
    throw new StartupError(
      `DATABASE_URL points at PostgreSQL ${major}. Upgrade it to ${OLDEST_POSTGRES} or later.`,
    );
  }
}

interface Target {
  address: string;
  user: string;
  database: string;
}

function parseTarget(connectionString: string): Target {
  // No `cause` here: a URL parser's error holds the whole URL.
  const malformed = new StartupError(
    'DATABASE_URL is not a PostgreSQL address. Write it as postgresql://user:password@host:5432/database, ' +
      'with any special characters percent-encoded.',
  );
  if (!URL_SHAPE.test(connectionString)) throw malformed;
  try {
    const { host, port, user = '', database = '' } = new pg.Client({ connectionString });
    return { address: `${host}:${port}`, user, database };
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    throw path
      ? new StartupError(`Cannot read ${path}. Check the certificate paths in DATABASE_URL.`)
      : malformed;
  }
}

function explain(error: unknown, { address, user, database }: Target): string {
  const code = errorCode(error);
  const message = error instanceof Error ? error.message : String(error);
  // When the URL has no password at all, pg gives up by itself, with a SASL error that has no code.
  if (code === '28P01' || message.startsWith('SASL')) {
    return `PostgreSQL at ${address} refused the password for "${user}". Check the user and password in DATABASE_URL.`;
  }
  if (code === '3D000') {
    return `PostgreSQL at ${address} has no database "${database}". Create it, or correct DATABASE_URL.`;
  }
  if (error instanceof pg.DatabaseError) {
    return `PostgreSQL at ${address} refused the connection (${message}). Check DATABASE_URL and that server's settings.`;
  }
  return `Cannot reach PostgreSQL at ${address} (${code ?? message}). Start it, or correct DATABASE_URL.`;
}
