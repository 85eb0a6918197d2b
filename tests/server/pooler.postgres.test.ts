import { expect, inject, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../apps/server/src/store/database/open';
import { say } from '../support/guest';
import { startPgbouncer } from '../support/pgbouncer';
import { createDatabase } from '../support/postgres';
import { findPgbouncer } from '../support/programs';
import { startServer } from '../support/test-server';

async function open(databaseUrl: string) {
  const database = await openDatabase({ databaseUrl, dataDir: '' });
  onTestFinished(() => database.close());
  return database;
}

test.runIf(findPgbouncer())(
  'two servers migrate and play through PgBouncer in transaction mode',
  async () => {
    const url = await startPgbouncer(await createDatabase(inject('postgresUrl') ?? ''));
    const databases = await Promise.all([open(url), open(url)]);
    const servers = await Promise.all(databases.map((database) => startServer(database)));
    await Promise.all(
      [...servers, ...servers].map(async ({ table }) => {
        const { ana } = await table();
        for (let count = 0; count < 10; count++) await ana.do(say('Hello'));
        expect(await ana.chat()).toHaveLength(10);
      }),
    );
  },
);

test('a direct connection still prepares the append', async () => {
  const database = await open(await createDatabase(inject('postgresUrl') ?? ''));
  await (await startServer(database)).table();
  const answers = await Promise.all(
    Array.from({ length: database.pool.totalCount }, () =>
      database.pool.query("SELECT FROM pg_prepared_statements WHERE name LIKE 'append%'"),
    ),
  );
  expect(answers.some(({ rowCount }) => rowCount)).toBe(true);
});
