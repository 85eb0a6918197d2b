import { unzipSync, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import {
  altered,
  exported,
  imported,
  offer,
  sha256,
  tableAsSeenBy,
  textOf,
  type Contents,
  type Files,
} from '../support/archives';
import { request } from '../support/guest';
import { playedTable } from '../support/played-table';
import { testServers } from '../support/test-server';
import { FORM, FORM_START, patterned, plain, refusal } from '../support/uploads';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';

const serve = testServers();
let good: Buffer | undefined;
let pictures: Record<'png' | 'webp' | 'huge', Buffer>;
beforeAll(async () => {
  const huge = await plain('red', 5000, 5000).webp({ effort: 0 }).toBuffer();
  pictures = { png: await plain('red').png().toBuffer(), webp: await patterned().webp().toBuffer(), huge };
});

async function honest(server: Awaited<ReturnType<typeof serve>>): Promise<Buffer> {
  return (good ??= await exported((await playedTable(server, 'wicked-grin')).gm));
}

type Spoil = (zip: Buffer) => Uint8Array;

const changing =
  (change: (contents: Contents) => unknown): Spoil =>
  (zip) =>
    altered(zip, change);
const rezipping =
  (change: (files: Files) => unknown): Spoil =>
  (zip) => {
    const files = unzipSync(zip);
    change(files);
    return zipSync(files);
  };
const withFile = (path: string, text: string | Buffer) =>
  rezipping((files) => (files[path] = Buffer.from(text)));
const record = (type: string, fields: object) =>
  changing(({ records }) =>
    Object.assign(
      records.find((one) => one.type === type),
      fields,
    ),
  );
const entry = (kind: string, fields: object) =>
  changing(({ log }) => Object.assign(log.findLast(({ full }) => full.kind === kind).full, fields));
const image = (bytes: () => Buffer) =>
  changing(({ images }) => (images[`images/${sha256(bytes())}.webp`] = bytes()));

/** Overwrites a field of a file's line in the zip's directory, which ends 46 bytes before its name. */
function declaring(path: string, offset: number, value: number, bytes = 4): Spoil {
  return (zip) => {
    const copy = Buffer.from(zip);
    copy.writeUIntLE(value, copy.lastIndexOf(path) - 46 + offset, bytes);
    return copy;
  };
}

const nested = JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`);
const BAD: [string, Spoil, string][] = [
  ['nothing in it', () => new Uint8Array(), 'not an Offcuff archive: the file is empty'],
  ['a picture’s bytes', () => pictures.png, 'not an Offcuff archive: it is not a zip'],
  [
    'other files',
    () => zipSync({ 'notes.txt': Buffer.from('Hello') }),
    'not an Offcuff archive: it is a zip with no',
  ],
  ['another format', changing(({ manifest }) => (manifest.format = 'other')), 'describes something else'],
  ['two tables', withFile('more/offcuff.json', '{}'), 'more than one table'],
  ['a newer version', withFile('offcuff.json', '{"format":"offcuff-table","version":3}'), 'newer Offcuff'],
  ['an unknown game', changing(({ manifest }) => (manifest.system = 'chess')), 'the game “chess”'],
  ['an endless past', changing(({ manifest }) => (manifest.seq = 2 ** 31)), 'Check “seq”'],
  ['its end missing', (zip) => zip.subarray(0, zip.length / 2), 'damaged. It is cut short'],
  ['a wrong checksum', declaring('log.jsonl', 16, 1), 'log.jsonl does not match its checksum'],
  ['a size that is too small', declaring('log.jsonl', 24, 10), 'not the size that it claims'],
  ['a size that is too large', declaring('log.jsonl', 24, 9e6), 'not the size that it claims'],
  [
    'a size past the limit',
    declaring('records.jsonl', 24, 4e9),
    'too large. records.jsonl can be at most 500 MB',
  ],
  [
    'too many bytes of images',
    (zip) => declaring('images/', 24, 3e9)(Buffer.from(zipSync(unzipSync(zip)))),
    '2 GB of images',
  ],
  ['a password', declaring('log.jsonl', 8, 1, 2), 'has a password'],
  ['other compression', declaring('log.jsonl', 10, 14, 2), 'with Deflate'],
  ['a path upwards', withFile('../outside', 'x'), 'leads outside'],
  ['an absolute path', withFile('/outside', 'x'), 'leads outside'],
  ['a file twice', withFile('LOG.jsonl', ''), 'same name'],
  ['no log', rezipping((files) => delete files['log.jsonl']), 'It has no log.jsonl'],
  ['an emptied log', withFile('log.jsonl', ''), 'The count of its entries is 0'],
  ['a line that never ends', withFile('log.jsonl', 'x'.repeat(2e6)), 'too large. In log.jsonl, line 1'],
  ['only blank lines', withFile('log.jsonl', '\n'.repeat(1e6)), 'mostly blank'],
  ['broken JSON', withFile('records.jsonl', '{"id":'), 'records.jsonl, line 1: It is not JSON'],
  ['bytes that are not text', withFile('records.jsonl', Buffer.from([0x22, 0xff, 0x22])), 'not UTF-8'],
  ['a null character', record('table', { name: 'a\0b' }), 'cannot be saved'],
  ['deep nesting', record('prompt', { data: { nested } }), 'nested too deeply'],
  ['keys', changing(({ records }) => records.push({ id: 'keys:x', type: 'keys' })), 'no “keys” records'],
  ['a record of no type', record('scene', { type: 'constructor' }), 'no “constructor” records'],
  ['a record twice', changing(({ records }) => records.push(records[0])), 'same id'],
  ['a record in the invites’ place', record('scene', { id: 'invites' }), 'cannot have that id'],
  ['no board', changing((all) => (all.records = all.records.filter(({ id }) => id !== 'board'))), 'no board'],
  ['no GM', record('seat', { role: 'player' }), 'no seat for the GM'],
  ['a seat that would read as the GM', record('seat', { id: 'gm' }), 'No seat can have that id'],
  [
    'too many seats',
    changing(({ records }) => {
      const seat = records.find(({ type }) => type === 'seat');
      for (let count = 0; count < 50; count++) records.push({ ...seat, id: `seat${count}` });
    }),
    'at most 51 seats',
  ],
  ['a sheet that is not one', record('character', { traits: 'many' }), 'Check “traits”'],
  ['a board that is not one', record('board', { board: {} }), 'Check “board.'],
  ['a setting out of range', record('table', { settings: { gallery: 7 } }), 'settings.gallery'],
  ['a vast map', record('map', { width: 1e9 }), 'Check “width”'],
  [
    'a grid with no end of lines',
    record('map', { grid: { kind: 'square', size: 1e-9, x: 0, y: 0, drawn: true } }),
    'grid.size',
  ],
  ['a random table with no end of dice', record('random-table', { dice: '999999d6' }), 'records.jsonl'],
  ['an unknown prompt', record('prompt', { kind: 'riddle' }), 'no “riddle” prompts'],
  ['a prompt with no data', record('prompt', { kind: 'roll.called', data: {} }), 'Check “data.who”'],
  ['an unknown entry', entry('note', { kind: 'riddle' }), 'no “riddle” entries'],
  ['a roll with no sides', entry('roll', { roll: null }), 'That entry is not in the shape'],
  [
    'a misshapen chat line',
    entry('chat', { correctedBy: { toString: 0 } }),
    'That entry is not in the shape',
  ],
  ['a die with no sides', entry('dice', { working: [{ sides: 0, faces: [1] }] }), 'One of its dice'],
  ['an entry at no time', entry('note', { at: 1e18 }), 'full.at'],
  ['an entry with another’s id', entry('note', { id: '1.0' }), 'its place in the log'],
  ['an entry twice', changing(({ log }) => log.push(log.at(-1))), 'out of order, or there twice'],
  ['a seal from the future', changing(({ seals }) => (seals.at(-1).seq = 99_999)), 'later than the archive'],
  [
    'a missing image',
    rezipping((files) =>
      Reflect.deleteProperty(files, Object.keys(files).find((path) => path.endsWith('.webp')) ?? ''),
    ),
    'count of its images',
  ],
  [
    'a swapped image',
    changing(({ images }) => (images[Object.keys(images)[0] ?? ''] = pictures.webp)),
    'is the hash of',
  ],
  ['a page as an image', image(() => Buffer.from('<svg><script>alert(1)</script></svg>')), 'not a WebP'],
  ['a PNG as an image', image(() => pictures.png), 'not a WebP'],
  ['half an image', image(() => pictures.webp.subarray(0, 500)), 'not a WebP'],
  ['an image of too many pixels', image(() => pictures.huge), 'not a WebP'],
];

test.each(BAD)('an archive with %s is refused by name, and leaves nothing', async (_what, spoil, words) => {
  const server = await serve();
  const zip = spoil(await honest(server));
  const tables = await server.database.prisma.table.count();
  const { status, body } = await offer(server.url, zip);
  expect(body.error?.message).toContain(words);
  expect([400, 422]).toContain(status);
  expect(await server.database.prisma.table.count()).toBe(tables);
});

test('an archive past the limit is refused before it is sent, and so is a request with no file', async () => {
  const { url } = await serve();
  const headers = { ...FORM, 'content-length': 4e9 };
  const answer = await new Promise((resolve) => {
    const sending = httpRequest(
      new URL('api/tables/import', url),
      { method: 'POST', headers },
      (response) => {
        resolve(json(response).finally(() => sending.destroy()));
      },
    );
    sending.write(FORM_START);
  });
  expect(answer).toMatchObject({
    error: { code: 'limit', message: expect.stringContaining('at most 3000 MB') },
  });
  expect(await request(url, 'api/tables/import', {})).toMatchObject(refusal(400, 'multipart'));
});

test('shapes that were stretched past what can be drawn, and a random table too many, are imported whole', async () => {
  const server = await serve();
  const far = [{ x: 1.5e7, y: -1.5e7 }];
  const mark = { kind: 'pen', points: far, color: 0, weight: 0.0667 };
  const patches = [{ id: 'far', covers: true, area: { kind: 'brush', points: far, radius: 0.05 } }];
  const overfull = changing(({ records }) => {
    const table = records.find(({ type }) => type === 'random-table');
    for (let count = 0; count < 100; count++) records.push({ ...table, id: `table${count}` });
  });
  let zip = await honest(server);
  for (const change of [record('drawing', { mark }), record('fog', { patches }), overfull])
    zip = Buffer.from(change(zip));
  const seen = JSON.stringify(await tableAsSeenBy(await imported(server.url, zip)));
  for (const part of ['"weight":0.0667', '"radius":0.05', '"x":15000000', 'table99'])
    expect(seen).toContain(part);
});

const moved = (files: Files, rename: (path: string) => string): Files =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]));

test.each<[string, (files: Files) => Files]>([
  [
    'on macOS',
    (files) => ({
      'Friday/': new Uint8Array(),
      'Friday/.DS_Store': Buffer.from('x'),
      ...moved(files, (path) => `Friday/${path}`),
      ...moved(files, (path) => `__MACOSX/Friday/${path.replace(/[^/]+$/, '._$&')}`),
    }),
  ],
  [
    'on Windows',
    (files) => {
      for (const path of Object.keys(files).filter((one) => one.includes('.json')))
        files[path] = Buffer.from(`\uFEFF${textOf(files, path).replaceAll('\n', '\r\n')}\r\n`);
      return moved({ ...files, 'images/Thumbs.db': Buffer.from('x') }, (path) =>
        `Friday/${path}`.replaceAll('/', '\\'),
      );
    },
  ],
])('an archive that was unpacked and zipped again %s is the same table', async (_where, repack) => {
  const server = await serve();
  const zip = await honest(server);
  expect(await tableAsSeenBy(await imported(server.url, zipSync(repack(unzipSync(zip)))))).toEqual(
    await tableAsSeenBy(await imported(server.url, zip)),
  );
});
