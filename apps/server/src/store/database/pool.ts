import pg from 'pg';

/** A pool, with whatever had to be started to serve it. */
export interface Connection {
  pool: pg.Pool;
  /** False behind a pooler, where the next statement may reach another session. */
  keepsSession: boolean;
  /** Whether a statement has been waiting suspiciously long. */
  isSilent: () => boolean;
  close(): Promise<void>;
}

const ACQUIRE_TIMEOUT_MS = 10_000;

/** A pool that outlives its connections, and fails a caller rather than keep it waiting for ever. */
export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: ACQUIRE_TIMEOUT_MS, ...config });
  // A lost connection fails its own queries and is replaced. Unheard, its 'error' event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  return pool;
}
