import { expect } from 'vitest';
import { StartupError } from '../../../errors';
import { openDatabase, type DatabaseSettings } from '../open';

/** The one line with which opening is refused. */
export async function refusalOf(settings: Partial<DatabaseSettings>): Promise<string> {
  const outcome = await openDatabase({ dataDir: '', ...settings }).then(
    (database) => database.close(),
    (error: unknown) => error,
  );
  expect(outcome).toBeInstanceOf(StartupError);
  const { message } = outcome as StartupError;
  expect(message).not.toContain('\n');
  return message;
}
