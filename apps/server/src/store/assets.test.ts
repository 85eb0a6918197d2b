import { randomBytes, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { testDatabase } from '../testing/database';
import type { Database } from './database/open';
import { postgresStore } from './postgres-store';
import type { NewAsset, Store } from './store';

let database: Database;
let store: Store;
let tableId: string;

beforeAll(async () => {
  database = await testDatabase();
  store = postgresStore(database);
});
afterAll(() => database.close());
beforeEach(() => store.createTable((tableId = randomUUID())));

const image = (id: string, bytes: number): NewAsset => ({
  id,
  mediaType: 'image/webp',
  data: randomBytes(bytes),
});

async function holds({ id, data }: NewAsset): Promise<boolean> {
  const found = await store.findAsset(tableId, id);
  return found?.bytes === data.length && (await buffer(found.chunks)).equals(data);
}

test('a large image is kept in chunks of at most 256 KB, and comes back whole at its own table only', async () => {
  const map = image('map', 600_000);
  expect(await store.saveAsset(tableId, map, 1e6)).toBe(true);
  const chunks = await database.prisma.imageChunk.findMany({ where: { tableId }, orderBy: { n: 'asc' } });
  expect(chunks.map(({ data }) => data.length)).toEqual([262_144, 262_144, 75_712]);
  expect(await holds(map)).toBe(true);
  expect(await store.findAsset('another', 'map')).toBeUndefined();
});

test('images saved at once cannot pass the limit between them', async () => {
  const images = ['a', 'b', 'c', 'd', 'e', 'f'].map((id) => image(id, 100));
  const saved = await Promise.all(images.map((one) => store.saveAsset(tableId, one, 200)));
  expect(saved.filter(Boolean)).toHaveLength(2);
  expect(await Promise.all(images.map(holds))).toEqual(saved);
});

test('the same image, even sent several times at once, takes its room once', async () => {
  const face = image('face', 100);
  expect(await Promise.all([1, 2, 3].map(() => store.saveAsset(tableId, face, 100)))).toEqual([
    true,
    true,
    true,
  ]);
  expect(await holds(face)).toBe(true);
});

test('a half-written image is not served, and saving it again finishes it', async () => {
  const map = image('map', 300_000);
  await store.saveAsset(tableId, map, 1e6);
  await database.prisma.imageChunk.deleteMany({ where: { tableId, n: 1 } });
  await database.prisma.image.updateMany({ where: { tableId }, data: { ready: false } });
  expect(await store.findAsset(tableId, 'map')).toBeUndefined();
  await store.saveAsset(tableId, map, 1e6);
  expect(await holds(map)).toBe(true);
});
