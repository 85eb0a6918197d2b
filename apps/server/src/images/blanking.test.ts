import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { NO_METER } from '../metrics';
import { postgresStore } from '../store/postgres-store';
import { testDatabase } from '../testing/database';
import { Blanking } from './blanking';

test('past a thousand waiting pieces a table is told to try again, and no other table is', async () => {
  const database = await testDatabase();
  onTestFinished(() => database.close());
  const blanking = new Blanking(postgresStore(database), NO_METER);
  const [busy, other] = [randomUUID(), randomUUID()];
  // Black pictures of different sizes are each a job of their own. All are asked for before any is made.
  const ask = (tableId: string, width: number) =>
    blanking.pictureOf(tableId, { width, height: 1, tag: '', sources: [] });
  const waiting = Array.from({ length: 1_010 }, (_, at) => ask(busy, at + 1));
  const [answers, elsewhere] = await Promise.all([Promise.allSettled(waiting), ask(other, 2_000)]);

  expect(answers.slice(0, 1_000).filter(({ status }) => status === 'rejected')).toEqual([]);
  expect(answers.at(-1)).toMatchObject({ reason: { refusal: { code: 'unavailable' } } });
  for (const picture of [elsewhere, await ask(busy, 1_010)])
    expect(picture.toString('ascii', 8, 12)).toBe('WEBP');
});
