import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { testDatabase } from '../testing/database';
import type { Database } from './database/open';
import { postgresStore } from './postgres-store';
import type { Append, Store } from './store';

let database: Database;
let store: Store;

beforeAll(async () => {
  database = await testDatabase();
  store = postgresStore(database);
});
afterAll(() => database.close());

async function newTable(): Promise<string> {
  const id = randomUUID();
  await store.createTable(id);
  return id;
}

function said(tableId: string, seq: number, key: string, text = 'Élan, "NULL" {a,b} \\ 🎲'): Append {
  const full = { id: `${seq}.0`, seq, kind: 'chat', at: 1_800_000_000_123, session: 2, text };
  const body = { type: 'chat.say', seatId: 'ana', digest: 'd', changes: [] };
  const entry = {
    ...{ seq, n: 0, characterId: 'mara', audience: ['gm', 'ana'], insiders: ['gm'] },
    ...{ full, cover: { ...full, text: 'Muffled' }, memo: { changes: [], entryIds: ['1.0'] } },
  };
  return { tableId, commit: { seq, key, parent: 7, at: full.at, body }, entries: [entry] };
}

// These are two different statements.
describe.each(['alone', 'in a batch'])('a commit written %s', (way) => {
  async function write(append: Append): Promise<boolean> {
    const others = way === 'alone' ? [] : [said(await newTable(), 1, 'other')];
    return (await store.append([append, ...others])).has(append.tableId);
  }
  const read = async (tableId: string) => store.withEntries(tableId, await store.commitsAfter(tableId, 0));

  test('is read back whole, and found by each reader in their own form', async () => {
    const { tableId, ...written } = said(await newTable(), 1, 'a');
    expect(await write({ tableId, ...written })).toBe(true);
    expect(await read(tableId)).toEqual([written]);

    const finds = async (reader: string, q: string) => {
      const filter = { q, kinds: ['chat'], characterId: 'mara', session: 2 };
      const query = { readers: [reader], before: { seq: 2, n: 0 }, limit: 5, ...filter };
      return (await store.logPage(tableId, query)).entries.length;
    };
    expect([await finds('gm', 'elan'), await finds('ana', 'elan'), await finds('ana', 'muffled')]).toEqual([
      1, 0, 1,
    ]);
  });

  test('loses to one that has its place or its key, and leaves no entry', async () => {
    const { tableId, ...first } = said(await newTable(), 1, 'a');
    await write({ tableId, ...first });
    expect(await write(said(tableId, 1, 'b', 'Late'))).toBe(false);
    expect(await write(said(tableId, 2, 'a', 'Again'))).toBe(false);
    expect(await read(tableId)).toEqual([first]);
    expect(await database.prisma.entry.count({ where: { tableId } })).toBe(1);
  });

  test('is not taken by a table that is being deleted, or is gone', async () => {
    const tableId = await newTable();
    await store.markDeleted(tableId);
    expect(await write(said(tableId, 1, 'a'))).toBe(false);
    await store.purge(tableId);
    expect(await write(said(tableId, 1, 'a'))).toBe(false);
  });
});
