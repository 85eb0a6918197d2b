import { afterAll, expect, onTestFinished, test } from 'vitest';
import { errorCode } from '../../errors';
import { testDatabase } from '../../testing/database';

const database = await testDatabase();
const { pool, prisma } = database;
afterAll(() => database.close());

test('among queries sent at once, each gets its own answer or its own error', async () => {
  await prisma.table.create({ data: { id: 'taken' } });
  const rounds = Array.from({ length: 30 }, (_, n) => [
    pool.query('INSERT INTO tables (id) VALUES ($1)', ['taken']).catch(errorCode),
    prisma.table.create({ data: { id: 'taken' } }).catch(errorCode),
    pool.query({ name: 'echo', text: 'SELECT $1::int AS n', values: [n] }).then(({ rows }) => rows),
  ]);
  for (const [n, round] of rounds.entries()) {
    expect(await Promise.all(round)).toEqual(['23505', 'P2002', [{ n }]]);
  }
});

test('a failed transaction leaves nothing, and takes no bystander with it', async () => {
  const failing = prisma.$transaction(async (transaction) => {
    await transaction.table.create({ data: { id: 'undone' } });
    await transaction.table.create({ data: { id: 'undone' } });
  });
  const bystander = pool.query("INSERT INTO tables (id) VALUES ('bystander')");
  await expect(failing).rejects.toMatchObject({ code: 'P2002' });
  await bystander;
  const saved = await prisma.table.findMany({ where: { id: { in: ['undone', 'bystander'] } } });
  expect(saved).toMatchObject([{ id: 'bystander' }]);
});

test('a statement that fails while megabytes of it are still being sent does not jam the next', async () => {
  const large = 'x'.repeat(4_000_000);
  await expect(pool.query('SELECT $1 FROM nowhere', [large])).rejects.toMatchObject({ code: '42P01' });
  expect((await pool.query('SELECT length($1) AS n', [large])).rows).toEqual([{ n: large.length }]);
});

test('a connection that is kept after an error stays in step', async () => {
  const client = await pool.connect();
  onTestFinished(() => client.release());
  for (const size of [1, 100_000, 2_000_000]) {
    const text = 'x'.repeat(size);
    await expect(client.query('SELECT $1 FROM nowhere', [text])).rejects.toMatchObject({ code: '42P01' });
    await expect(client.query('SELECT 1 / $1::int', [0])).rejects.toMatchObject({ code: '22012' });
    expect((await client.query('SELECT length($1) AS n', [text])).rows).toEqual([{ n: size }]);
  }
});

test('a connection that is dropped in a transaction leaves nothing to the next', async () => {
  const client = await pool.connect();
  await client.query("BEGIN; INSERT INTO tables (id) VALUES ('dropped')");
  client.release(true);
  expect((await pool.query("SELECT FROM tables WHERE id = 'dropped'")).rowCount).toBe(0);
});
