import pg from 'pg';
import { errorCode, StartupError } from '../../errors';
import { createPool, type Connection } from './pool';
import { watchForSilence, type Patience } from './silence';

const OLDEST_POSTGRES = 15;
const PATIENCE: Patience = { suspectMs: 3_000, giveUpMs: 10_000 };
/** Long work waits an hour for an answer, so the system's probes are what notice that its peer has gone. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/** OpenSSL's reasons for not trusting whoever signed a certificate. */
const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/;

// An @ after the host means an unescaped password, whose pieces would be taken for a host and printed.
const URL_SHAPE = /^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/;

export async function connectExternal(databaseUrl: string, patience = PATIENCE): Promise<Connection> {
  const target = parseTarget(databaseUrl);
  const pool = createPool({ connectionString: databaseUrl, application_name: 'offcuff', ...KEEP_ALIVE });
  const isSilent = watchForSilence(pool, patience);
  try {
    const { rows } = await pool.query<{ server_version_num: string }>('SHOW server_version_num');
    checkPostgresVersion(Number(rows[0]?.server_version_num));
    return { pool, keepsSession: await isDirect(pool), isSilent, close: () => pool.end() };
  } catch (error) {
    await pool.end();
    throw error instanceof StartupError ? error : new StartupError(explain(error, target));
  }
}

/** PostgreSQL greets a client with its process's id. A pooler has to make one up. */
async function isDirect(pool: pg.Pool): Promise<boolean> {
  const client = await pool.connect();
  try {
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    return 'processID' in client && client.processID === rows[0]?.pid;
  } finally {
    client.release();
  }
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
  if (UNKNOWN_AUTHORITY.test(code ?? '')) {
    return `The certificate of PostgreSQL at ${address} is signed by an authority that is not trusted here (${code}). Add sslrootcert=<that authority's certificate file> to DATABASE_URL.`;
  }
  if (code?.includes('CERT')) {
    return `The certificate of PostgreSQL at ${address} was refused (${code}). It must be in date, and name the host in DATABASE_URL.`;
  }
  if (message.includes('does not support SSL')) {
    return `PostgreSQL at ${address} does not offer TLS. Turn it on there, or take sslmode out of DATABASE_URL.`;
  }
  if (error instanceof pg.DatabaseError) {
    return `PostgreSQL at ${address} refused the connection (${message}). Check DATABASE_URL and that server's settings.`;
  }
  return `Cannot reach PostgreSQL at ${address} (${code ?? message}). Start it, or correct DATABASE_URL.`;
}
