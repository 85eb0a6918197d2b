import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from './pool';

const ANSWER_MS = 3_000;

/** Rejects unless the database answers promptly, on every connection that is waiting for it. */
export async function checkHealth({ pool, isSilent }: Pick<Connection, 'pool' | 'isSilent'>): Promise<void> {
  const answered = new AbortController();
  const late = sleep(ANSWER_MS, 'late', { signal: answered.signal });
  try {
    if (isSilent() || (await Promise.race([pool.query('SELECT 1'), late])) === 'late')
      throw new Error('The database is not answering');
  } finally {
    late.catch(() => undefined);
    answered.abort();
  }
}
