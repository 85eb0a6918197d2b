import { cp, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { createDatabase } from '../../../../tests/support/postgres';
import { openDatabase, type Database } from '../store/database/open';

/**
 * A new, empty, migrated database of the current project's kind. An embedded one takes about a second,
 * so open one per test file, and close it in `afterAll`.
 */
export async function testDatabase(): Promise<Database> {
  const postgresUrl = inject('postgresUrl');
  if (postgresUrl) return openDatabase({ databaseUrl: await createDatabase(postgresUrl), dataDir: '' });
  return openDatabase({ dataDir: await testDataDir() });
}

/** A data folder whose embedded database already exists, which saves the slow first start. */
export async function testDataDir(): Promise<string> {
  const folder = await scratchFolder();
  await cp(inject('templateDataDir'), folder, { recursive: true });
  return folder;
}

/** An empty folder, removed when the run ends. */
export function scratchFolder(): Promise<string> {
  return mkdtemp(join(inject('scratchRoot'), 'test-'));
}
