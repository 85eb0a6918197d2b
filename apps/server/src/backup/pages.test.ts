import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import pg from 'pg';
import { temporaryFolder } from '../../../../tests/support/temporary-folder';
import { appliedMigrations, readMigrations } from '../store/database/migrate';
import { postgresStore } from '../store/postgres-store';
import { testDatabase } from '../testing/database';
import { writeBackup } from './file';
import { liveCopy } from './live-copy';
import { restoreBackup } from './restore';
import { splitLines } from './split-lines';
import { backUpAtOnce, backUpDuringPlay } from './take';

const database = await testDatabase();
const { pool } = database;
const store = postgresStore(database);
afterAll(() => database.close());
beforeEach(async () => {
  await pool.query("DELETE FROM tables; INSERT INTO tables (id) VALUES ('t')");
});

const LARGE = 300_000;
/** A megabyte, and the row that went past it. */
const MOST_BYTES = 1e6 + 1.1 * LARGE;

const newFile = async () => join(await temporaryFolder(), 'backup');
const restore = (file: string) =>
  restoreBackup(pool, file, { migrations: readMigrations(), replacing: Infinity });
const commits = async () =>
  (await pool.query<object>('SELECT seq, md5(body::text) FROM commits ORDER BY seq')).rows;

/** Small commits and then large ones, which take next to no room once they are compressed. */
async function chatThenNotes(small: number, large: number) {
  await pool.query(
    `INSERT INTO commits (table_id, seq, command_key, at, format, body)
     SELECT 't', seq, seq, now(), 1, json_build_object('text', repeat('é', CASE WHEN seq > $1 THEN $3 / 2 ELSE 5 END))
     FROM generate_series(1, $1::int + $2::int) AS seq`,
    [small, large, LARGE],
  );
}

/** The most bytes that were read in one statement or sent in one parameter, from now on. */
function watchStatements(): () => number {
  const query = vi.spyOn(pg.Client.prototype, 'query');
  // @ts-expect-error -- pg's types leave out how a result is filled
  const addRow = vi.spyOn(pg.Result.prototype as { addRow(row: unknown): void }, 'addRow');
  onTestFinished(() => void vi.restoreAllMocks());
  return () => {
    const read = [...new Set(addRow.mock.contexts)].map((result) =>
      Buffer.byteLength(JSON.stringify((result as pg.QueryResult).rows)),
    );
    const sent = query.mock.calls.flat(2).map((value) => (Buffer.isBuffer(value) ? value.length : 0));
    return Math.max(...read, ...sent);
  };
}

test.each([
  ['at once', backUpAtOnce, 700],
  ['during play', backUpDuringPlay, 700],
  ['of a few large commits during play', backUpDuringPlay, 0],
])('a backup made %s moves about a megabyte in a statement', async (_how, backUp, small) => {
  await chatThenNotes(small, 20);
  const [before, file] = [await commits(), await newFile()];
  const mostBytes = watchStatements();
  await backUp(pool, file);
  await restore(file);
  expect(mostBytes()).toBeGreaterThan(1e6);
  expect(mostBytes()).toBeLessThan(MOST_BYTES);
  expect(await commits()).toEqual(before);
});

test('a few large commits are not all read while play waits', async () => {
  await chatThenNotes(0, 20);
  let copied = 0;
  for await (const page of liveCopy(pool)) {
    if (!('into' in page) || page.into !== 'commits') continue;
    copied += page.rows.length;
    // Pages that were read in advance would still come.
    await pool.query('DELETE FROM commits WHERE seq > 4');
  }
  expect(copied).toBe(4);
});

test('a huge page, as 0.1.0 wrote them, is restored in pieces', async () => {
  await chatThenNotes(3, 20);
  const [before, file] = [await commits(), await newFile()];
  const pages = ['tables', 'commits'].map(async (into) => {
    const { rows } = await pool.query<{ row: string }>(`SELECT row_to_json(r)::text AS row FROM ${into} r`);
    return { into, rows: rows.map(({ row }) => row) };
  });
  await writeBackup(file, await appliedMigrations(pool), Readable.from(await Promise.all(pages)));
  const mostBytes = watchStatements();
  await restore(file);
  expect(mostBytes()).toBeLessThan(MOST_BYTES);
  expect(await commits()).toEqual(before);
});

test('an image that is removed while it is copied is not restored as ready', async () => {
  for (const id of ['kept', 'removed'])
    await store.saveAsset('t', { id, mediaType: 'image/png', data: new Uint8Array(1_500_000) }, Infinity);
  async function* interrupted() {
    for await (const page of liveCopy(pool)) {
      yield page;
      if (JSON.stringify(page).includes('image_id\\":\\"removed')) await store.removeAssets('t', ['removed']);
    }
  }
  const file = await newFile();
  await writeBackup(file, await appliedMigrations(pool), interrupted());
  await restore(file);
  expect(await store.assetIds('t')).toEqual(['kept']);
});

test.each([1, 2, 3, 1_000])('rows are found whatever they hold, in chunks of %i bytes', async (size) => {
  const rows = `[${JSON.stringify({ a: '\\"]}\n,[{🎲\\', b: [[], {}] })},{"c":[1, \n 2]}]`;
  const bytes = Buffer.from(`{"list":[{"a":"["}]}\n{"into":"t","rows":${rows}}\n{"end":1}`);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
    bytes.subarray(n * size, (n + 1) * size),
  );
  const pieces = [];
  for await (const piece of splitLines(Readable.from(chunks)))
    pieces.push('text' in piece ? piece.text : piece.rows.toString());
  expect(pieces).toEqual(['{"list":[{"a":"["}]}', rows, '{"into":"t","rows":[]}', '{"end":1}']);
});

test('a file with no end to its first line is refused without being held', async () => {
  const file = await newFile();
  await writeFile(file, gzipSync('x'.repeat(2e6)));
  await expect(restore(file)).rejects.toThrow('not an Offcuff backup');
});
