import { LIMITS } from '@offcuff/rules';
import type { SeenOf, SeenRecord } from '@offcuff/table';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import type { AddedMap } from '../../apps/server/src/images/images';
import { StoreFailure } from '../../apps/server/src/store/store';
import { request, type Guest } from '../support/guest';
import { gate, testServers } from '../support/test-server';
import {
  FORM,
  FORMATS,
  FORM_START,
  call,
  formOf,
  patterned,
  plain,
  postTo,
  refusal,
} from '../support/uploads';

const serve = testServers();

const upload = (guest: Guest, file: Buffer | string, name = 'map.png', query = '') =>
  postTo<AddedMap>(guest, `maps${query}`, { body: formOf(file, name) });
const uploadPicture = (guest: Guest, file: Buffer | string) =>
  postTo<{ imageId: string }>(guest, 'pictures', { body: formOf(file, 'picture.png') });
const png = (color: string, width?: number, height?: number) => plain(color, width, height).png().toBuffer();

async function all<Type extends SeenRecord['type']>(guest: Guest, type: Type) {
  return (await guest.view()).records.filter((record): record is SeenOf<Type> => record.type === type);
}

async function levelsOf(gm: Guest) {
  return (await all(gm, 'map'))[0]?.tiling?.levels ?? [];
}

async function fetchImage(guest: Guest, id: string | undefined) {
  const response = await call(guest, `images/${id}`);
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'image/webp']);
  return Buffer.from(await response.arrayBuffer());
}

async function sizeOf(guest: Guest, id: string | undefined) {
  const { width, height } = await sharp(await fetchImage(guest, id)).metadata();
  return [width, height];
}

const statuses = (guests: Guest[], id: string | undefined) =>
  Promise.all(guests.map(async (guest) => (await call(guest, `images/${id}`)).status));

/** A PNG of six tiles in different greys, which get lighter along each row and then down. */
function patchwork() {
  return sharp(Uint8Array.of(0, 50, 100, 150, 200, 250), { raw: { width: 3, height: 2, channels: 1 } })
    .resize(3072, 2048, { kernel: 'nearest' })
    .extract({ left: 0, top: 0, width: 2501, height: 1101 })
    .png()
    .toBuffer();
}

/** Its white left half is on top once it has been turned a quarter clockwise. */
function sidewaysPhoto() {
  return plain('white', 100, 100)
    .extend({ right: 100, background: 'black' })
    .withExif({ IFD0: { Artist: 'Gwen at home' } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Gwen at home</x:xmpmeta>')
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

async function expectUprightAndBare(served: Buffer) {
  const corners = await sharp(served)
    .resize(2, 2, { kernel: 'nearest', fit: 'fill' })
    .greyscale()
    .raw()
    .toBuffer();
  expect([...corners].map((grey) => grey > 127)).toEqual([true, true, false, false]);
  const { width, height, exif, icc, xmp } = await sharp(served).metadata();
  expect([width, height, exif, icc, xmp]).toEqual([100, 200, undefined, undefined, undefined]);
  expect(served.includes('Gwen at home')).toBe(false);
}

/** Four squares by three, of 50 pixels. */
function uvtt(image: Buffer, fields: Record<string, unknown> = {}, origin = { x: 0, y: 0 }) {
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: origin, map_size: { x: 4, y: 3 }, pixels_per_grid: 50 },
    line_of_sight: [],
    objects_line_of_sight: [],
    portals: [],
    lights: [],
    image: image.toString('base64'),
    ...fields,
  });
}

const line = (x1: number, y1: number, x2: number, y2: number) => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

/** A table, and a way to ask which of the images ever offered to its store are still there. */
async function watchedTable() {
  const server = await serve();
  const table = await server.table();
  const offered = new Set<string>();
  const room = { bytes: Infinity };
  server.faults.saveAsset = (tableId, image, limit) => {
    offered.add(image.id);
    return server.real.saveAsset(tableId, image, Math.min(limit, room.bytes));
  };
  const stored = async () => {
    const found = await Promise.all([...offered].map((id) => server.real.findAsset(table.tableId, id)));
    return found.filter((image) => image !== undefined);
  };
  return { ...server, ...table, offered, room, stored };
}

describe('a picture as a map', () => {
  test.each(FORMATS)('a %s makes an unshown scene named after the file', async (format) => {
    const { gm, ana } = await (await serve()).table();
    const { status, body } = await upload(gm, await patterned().toFormat(format).toBuffer(), 'old_crypt.png');
    const [scene] = await all(gm, 'scene');
    expect(status).toBe(201);
    expect(body).toEqual({ sceneId: scene?.id, width: 300, height: 200, grid: { columns: 5, rows: 3 } });
    expect(scene?.title).toBe('Old crypt');
    expect(await all(gm, 'map')).toMatchObject([
      { grid: { kind: 'square', size: 70 }, tiling: { side: 1024 } },
    ]);
    expect(await sizeOf(gm, (await levelsOf(gm))[0]?.tiles[0])).toEqual([300, 200]);
    expect([await all(ana, 'scene'), await all(ana, 'map')]).toEqual([[], []]);
  });

  test('tiles go row by row, unpadded, and each level is half the last, rounded up', async () => {
    const { gm } = await (await serve()).table();
    await upload(gm, await patchwork());
    const levels = await levelsOf(gm);
    const sizes = levels.map(async ({ width, height, tiles }) =>
      [[width, height], ...(await Promise.all(tiles.map((id) => sizeOf(gm, id))))].map((size) =>
        size.join('x'),
      ),
    );
    expect(await Promise.all(sizes)).toEqual([
      ['2501x1101', '1024x1024', '1024x1024', '453x1024', '1024x77', '1024x77', '453x77'],
      ['1251x551', '1024x551', '227x551'],
      ['626x276', '626x276'],
    ]);
    const greys = (levels[0]?.tiles ?? []).map(
      async (id) =>
        (
          await sharp(await fetchImage(gm, id))
            .raw()
            .toBuffer()
        )[0],
    );
    expect((await Promise.all(greys)).map((grey) => Math.round(Number(grey) / 50))).toEqual([
      0, 1, 2, 3, 4, 5,
    ]);
  });

  test.each([
    [1, 1, [1]],
    [1024, 1024, [1]],
    [1025, 1, [2, 1]],
    [3, 2049, [3, 2, 1]],
  ])('a picture of %i by %i has levels of %j tiles', async (width, height, counts) => {
    const { gm } = await (await serve()).table();
    await upload(gm, await png('red', width, height));
    expect((await levelsOf(gm)).map(({ tiles }) => tiles.length)).toEqual(counts);
  });

  test(
    'a picture of 9046 by 12050 comes down to one tile that a phone can show',
    { timeout: 120_000 },
    async () => {
      const { gm } = await (await serve()).table();
      const file = await plain('teal', 9046, 12050).jpeg({ optimiseCoding: false }).toBuffer();
      expect((await upload(gm, file)).body).toMatchObject({ width: 9046, height: 12050 });
      const levels = await levelsOf(gm);
      expect(levels.map(({ tiles }) => tiles.length)).toEqual([108, 30, 9, 4, 1]);
      expect(await sizeOf(gm, levels[0]?.tiles.at(-1))).toEqual([854, 786]);
      expect(await sizeOf(gm, levels[4]?.tiles[0])).toEqual([566, 754]);
    },
  );

  test('a photo taken sideways is turned upright, and loses its metadata', async () => {
    const { gm } = await (await serve()).table();
    const photo = await sidewaysPhoto();
    expect(photo.includes('Gwen at home')).toBe(true);
    expect((await upload(gm, photo)).body).toMatchObject({ width: 100, height: 200 });
    await expectUprightAndBare(await fetchImage(gm, (await levelsOf(gm))[0]?.tiles[0]));
  });

  test('what is transparent stays so', async () => {
    const { gm } = await (await serve()).table();
    await upload(gm, await plain('red').ensureAlpha(0).png().toBuffer());
    const tile = await fetchImage(gm, (await levelsOf(gm))[0]?.tiles[0]);
    expect((await sharp(tile).raw().toBuffer())[3]).toBe(0);
  });

  test('the grid comes from the file’s name', async () => {
    const { gm } = await (await serve()).table();
    const { body } = await upload(gm, await png('red', 600, 400), 'Château 30×20.png');
    expect(body.grid).toEqual({ columns: 30, rows: 20 });
    expect(await all(gm, 'map')).toMatchObject([{ grid: { size: 20 } }]);
    expect(await all(gm, 'scene')).toMatchObject([{ title: 'Château 30×20' }]);
  });

  test('a file with no name is called Map', async () => {
    const { gm } = await (await serve()).table();
    const start =
      '--edge\r\ncontent-disposition: form-data; name="file"\r\ncontent-type: application/octet-stream\r\n\r\n';
    const body = new Blob([start, new Uint8Array(await png('red')), '\r\n--edge--\r\n']);
    expect((await postTo(gm, 'maps', { headers: FORM, body })).status).toBe(201);
    expect(await all(gm, 'scene')).toMatchObject([{ title: 'Map' }]);
  });

  test('it can replace the map of a scene, whose watchers are told', async () => {
    const { gm, ana } = await (await serve()).table();
    const { sceneId } = (await upload(gm, uvtt(await png('red', 200, 150)), 'cave.uvtt')).body;
    const old = (await levelsOf(gm))[0]?.tiles[0];
    await gm.do({ type: 'token.mark', sceneId, label: 'Chest', x: 190, y: 20 });
    const { seq } = await gm.do({ type: 'scene.show', sceneId });
    const tab = await ana.tab();
    expect((await upload(gm, await png('blue'), 'other.png', `?sceneId=${sceneId}`)).body).toMatchObject({
      sceneId,
    });
    expect((await tab.update(seq + 1)).put).toMatchObject([
      { type: 'map', width: 60 },
      { x: 57, y: expect.closeTo(5.33) },
    ]);
    expect(await all(gm, 'scene')).toMatchObject([{ title: 'Cave' }]);
    expect(await all(gm, 'scenery')).toEqual([]);
    expect(await statuses([gm, ana], old)).toEqual([404, 404]);
  });

  test('a new picture keeps a lined-up grid, unless its name states another', async () => {
    const { gm } = await (await serve()).table();
    const { sceneId } = (await upload(gm, await png('red', 600, 400))).body;
    const linedUp = { kind: 'flat-hex', size: 50, x: 12, y: 8, drawn: false };
    await gm.do({ type: 'map.setGrid', sceneId, grid: linedUp });
    const gridWith = async (name: string, width: number, height: number) => {
      await upload(gm, await png('blue', width, height), name, `?sceneId=${sceneId}`);
      return (await all(gm, 'map'))[0]?.grid;
    };
    expect(await gridWith('night.png', 300, 200)).toEqual({ ...linedUp, size: 25, x: 6, y: 4 });
    expect(await gridWith('day 12x8.png', 600, 400)).toEqual(linedUp);
    expect(await gridWith('wide.png', 600, 200)).toEqual({ ...linedUp, y: 4, drawn: true });
    expect(await gridWith('crypt_140ppi.png', 700, 420)).toMatchObject({ size: 140, x: 0, drawn: false });
    expect(await gridWith('tiny.png', 20, 12)).toMatchObject({ size: 8, drawn: true });
  });

  test('undoing its removal brings its tiles back', async () => {
    const { gm } = await (await serve()).table();
    const { sceneId } = (await upload(gm, await png('red'))).body;
    const { entries } = await gm.do({ type: 'scene.delete', sceneId });
    await gm.do({ type: 'entry.undo', entryId: entries[0]?.id });
    expect(await sizeOf(gm, (await levelsOf(gm))[0]?.tiles[0])).toEqual([60, 40]);
  });

  test('rolls and pictures go on while a map is being stored', async () => {
    const { faults, real, table } = await serve();
    const { gm, ana } = await table();
    const stall = gate();
    faults.saveAsset = async (...image) => {
      delete faults.saveAsset;
      await stall.pass();
      return real.saveAsset(...image);
    };
    const uploading = upload(gm, await png('red'));
    await stall.reached;
    await ana.do({ type: 'dice.roll', formula: '2d6' });
    expect((await uploadPicture(ana, await png('blue'))).status).toBe(201);
    expect(await all(gm, 'scene')).toEqual([]);
    stall.open();
    expect((await uploading).status).toBe(201);
  });

  test('the routes are in the OpenAPI document', async () => {
    const { body } = await request((await serve()).url, 'api/openapi.json');
    for (const route of ['maps', 'pictures'])
      expect(body).toHaveProperty([
        'paths',
        `/api/tables/{id}/${route}`,
        'post',
        'requestBody',
        'content',
        'multipart/form-data',
      ]);
  });
});

describe('a Universal VTT file', () => {
  test.each([
    [0.2, 'png'],
    [0.2, 'webp'],
    [0.3, 'png'],
    [0.3, 'webp'],
  ] as const)('of format %d with a %s sets the grid and keeps its scenery', async (format, picture) => {
    const { gm } = await (await serve()).table();
    const file = uvtt(await plain('red', 200, 150).toFormat(picture).toBuffer(), {
      format,
      line_of_sight: [line(0, 0, 4, 0.5)],
      objects_line_of_sight: format === 0.3 ? [line(1, 1, 2, 2)] : undefined,
      portals: [{ position: { x: 1.5, y: 1 }, bounds: line(1, 1, 2, 1), rotation: 1.57, closed: false }],
      lights: [{ position: { x: 2, y: 1 }, range: 3, intensity: 0.5, color: '80FFaa00', shadows: true }],
    });
    const { body } = await upload(gm, file, 'tower 8x6.png');
    expect(body).toMatchObject({ width: 200, height: 150, grid: { columns: 4, rows: 3 } });
    expect(await all(gm, 'map')).toMatchObject([{ grid: { kind: 'square', size: 50, x: 0, y: 0 } }]);
    expect(await all(gm, 'scenery')).toMatchObject([
      {
        walls: [line(0, 0, 200, 25)],
        objects: format === 0.3 ? [line(50, 50, 100, 100)] : [],
        doors: [{ from: { x: 50, y: 50 }, to: { x: 100, y: 50 }, closed: false }],
        lights: [{ x: 100, y: 50, range: 150, intensity: 0.5, color: '#ffaa0080' }],
      },
    ]);
    expect(await sizeOf(gm, (await levelsOf(gm))[0]?.tiles[0])).toEqual([200, 150]);
  });

  test('that was cropped is measured from its origin, and its walls reach no player', async () => {
    const { gm, ana } = await (await serve()).table();
    const walls = { line_of_sight: [line(2, 12, 3, 13), line(51, 0, 0, 14)] };
    const { body } = await upload(gm, uvtt(await png('red', 200, 150), walls, { x: 2, y: 12 }));
    await gm.do({ type: 'scene.show', sceneId: body.sceneId });
    expect(await all(gm, 'scenery')).toMatchObject([
      { walls: [line(0, 0, 50, 50), line(2450, -600, -100, 100)] },
    ]);
    expect(await all(ana, 'scenery')).toEqual([]);
  });

  test.each(['utf8', 'utf16le'] as const)('is read from %s with a byte order mark', async (encoding) => {
    const { gm } = await (await serve()).table();
    const file = Buffer.from(`\ufeff\r\n${uvtt(await png('red', 200, 150))}`, encoding);
    expect((await upload(gm, file)).body.grid).toEqual({ columns: 4, rows: 3 });
  });

  test.each<[string, (text: string) => Buffer]>([
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('is read from %s', async (_encoding, encode) => {
    const { gm } = await (await serve()).table();
    const file = encode(uvtt(await png('red', 200, 150), { software: 'Château' }));
    expect((await upload(gm, file)).body.grid).toEqual({ columns: 4, rows: 3 });
  });
});

describe('bad input', () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const half = (file: Buffer | string) => Buffer.from(file).subarray(0, file.length / 2);
  const manyWalls = Array.from({ length: LIMITS.stage.sceneryPoints / 2 + 1 }, () => line(0, 0, 1, 1));
  const vast = () =>
    plain('red', 16, 16)
      .jpeg()
      .toBuffer()
      .then((file) => {
        // The frame header's height and width.
        const at = file.indexOf(Buffer.of(0xff, 0xc0)) + 5;
        file.writeUInt16BE(10_000, at);
        file.writeUInt16BE(20_001, at + 2);
        return file;
      });

  test.each<[string, () => Promise<Buffer | string> | string, number, string]>([
    ['an empty file', () => '', 400, 'is empty'],
    [
      'text',
      () => 'Dear diary',
      400,
      'not a PNG, JPEG, WebP, GIF, AVIF or TIFF picture, or a Universal VTT file',
    ],
    ['an SVG', () => svg, 400, 'an SVG drawing'],
    ['a zip', () => 'PK\x03\x04', 400, 'a zip archive'],
    ...FORMATS.map((format): [string, () => Promise<Buffer>, number, string] => [
      `half of a ${format}`,
      async () => half(await patterned().toFormat(format).toBuffer()),
      400,
      'damaged or cut short',
    ]),
    [
      'a PNG that ends in its last row of tiles',
      async () => (await patchwork()).subarray(0, -200),
      400,
      'cut short',
    ],
    ['too many pixels', vast, 422, '200 megapixels, and that is 20,001 by 10,000'],
    ['a long strip', () => png('red', 30_001, 1), 422, '30,000 pixels a side'],
    ['other JSON', () => '{"name":"Crypt"}', 400, 'not a Universal VTT map: it has no “resolution”'],
    [
      'half of a UVTT',
      async () => half(uvtt(await patterned().png().toBuffer())),
      400,
      'VTT file is damaged or cut short',
    ],
    ['a UVTT with no image', () => uvtt(Buffer.of(), { image: undefined }), 400, 'no “image”'],
    [
      'a UVTT with an empty image',
      () => uvtt(Buffer.of()),
      400,
      '“image” in that Universal VTT file is not a PNG',
    ],
    [
      'a UVTT with an SVG',
      () => uvtt(Buffer.from(svg)),
      400,
      '“image” in that Universal VTT file is not a PNG',
    ],
    ['a UVTT with a path for an image', () => uvtt(Buffer.of(), { image: 'maps/a.png' }), 400, 'not base64'],
    [
      'a UVTT with half an image',
      async () => uvtt(half(await patterned().png().toBuffer())),
      400,
      'PNG file is damaged',
    ],
    ['a UVTT with too many pixels', async () => uvtt(await vast()), 422, '200 megapixels'],
    [
      'a UVTT with a bad wall',
      async () => uvtt(await png('red'), { line_of_sight: [[{ x: 1 }]] }),
      400,
      '“line_of_sight[0][0].y”',
    ],
    [
      'a UVTT with too many walls',
      async () => uvtt(await png('red'), { line_of_sight: manyWalls }),
      422,
      '100,000 points',
    ],
  ])('%s is refused, and leaves nothing behind', async (_what, make, status, words) => {
    const { gm, offered } = await watchedTable();
    const before = await gm.view();
    expect(await upload(gm, await make())).toMatchObject(refusal(status, words));
    expect(await gm.view()).toEqual(before);
    expect(offered.size).toBe(0);
  });

  test(
    'a file of too many bytes is refused, though its length was not declared',
    { timeout: 60_000 },
    async () => {
      const { gm } = await (await serve()).table();
      const megabytes = Array<Blob>(LIMITS.image.megabytes + 1).fill(new Blob([new Uint8Array(1e6)]));
      const body = new Blob([FORM_START, ...megabytes, '\r\n--edge--\r\n']).stream();
      const streamed = { headers: FORM, body, duplex: 'half' } as RequestInit;
      expect(await postTo(gm, 'maps', streamed)).toMatchObject(refusal(422, 'A map can be at most 250 MB'));
    },
  );

  test('only the GM can add a map, and only to a scene that is there', async () => {
    const { gm, ana, spectator, offered } = await watchedTable();
    const file = await png('red');
    expect(await upload(ana, file)).toMatchObject(refusal(403, 'Only the GM'));
    expect(await upload(spectator, file)).toMatchObject(refusal(403, 'Spectators'));
    expect(await upload(gm, file, 'a.png', '?sceneId=gone')).toMatchObject(refusal(404, 'That scene'));
    expect((await upload(gm, file, 'a.png', '?sceneId=a&sceneId=b')).status).toBe(400);
    expect(offered.size).toBe(0);
  });

  test('a map that only partly fits gives its room back, and leaves the tiles that it shared', async () => {
    const { gm, room, stored, offered } = await watchedTable();
    const file = await patchwork();
    await upload(gm, await sharp(file).extract({ left: 0, top: 0, width: 1024, height: 1024 }).toBuffer());
    const [shared] = await stored();
    room.bytes = Number(shared?.bytes) * 2.5;
    expect(await upload(gm, file)).toMatchObject(refusal(422, '2 GB of images'));
    expect(offered.size).toBeGreaterThan(2);
    expect(await stored()).toHaveLength(1);
    expect(await all(gm, 'scene')).toHaveLength(1);
    expect(await sizeOf(gm, (await levelsOf(gm))[0]?.tiles[0])).toEqual([1024, 1024]);
  });

  test('a map whose scene is deleted meanwhile gives its room back', async () => {
    const { gm, faults, real, stored, offered } = await watchedTable();
    await gm.do({ type: 'scene.create', title: 'Crypt' });
    const sceneId = (await all(gm, 'scene'))[0]?.id;
    faults.findAsset = async (...image) => {
      await gm.do({ type: 'scene.delete', sceneId });
      return real.findAsset(...image);
    };
    expect(await upload(gm, await png('red'), 'a.png', `?sceneId=${sceneId}`)).toMatchObject(
      refusal(404, 'That scene'),
    );
    expect([offered.size, await stored(), await all(gm, 'map')]).toEqual([1, [], []]);
  });

  test('a map whose commit went in unacknowledged keeps its tiles', async () => {
    const { gm, faults, real } = await watchedTable();
    faults.append = async (batch) => {
      await real.append(batch);
      throw new StoreFailure('The connection was lost.');
    };
    expect((await upload(gm, await png('red'))).status).toBe(503);
    expect(await sizeOf(gm, (await levelsOf(gm))[0]?.tiles[0])).toEqual([60, 40]);
  });
});

describe('a picture for a scene or card', () => {
  async function shownScene() {
    const table = await (await serve()).table();
    await table.gm.do({ type: 'scene.create', title: 'Crypt' });
    const sceneId = (await all(table.gm, 'scene'))[0]?.id;
    await table.gm.do({ type: 'scene.show', sceneId });
    const addCard = async (who: Guest, file: Buffer, fields = {}) => {
      const { imageId } = (await uploadPicture(who, file)).body;
      await who.do({
        type: 'card.add',
        sceneId,
        kind: 'handout',
        title: 'Letter',
        picture: imageId,
        ...fields,
      });
      return imageId;
    };
    return { ...table, sceneId, addCard };
  }

  test('is scaled down to 2048 pixels a side, and never up', async () => {
    const { ana, ben, addCard } = await shownScene();
    expect(await sizeOf(ben, await addCard(ana, await png('red', 1000, 4096)))).toEqual([500, 2048]);
    expect(await sizeOf(ben, await addCard(ana, await png('red')))).toEqual([60, 40]);
  });

  test('is turned upright, and loses its metadata', async () => {
    const { ana, addCard } = await shownScene();
    await expectUprightAndBare(await fetchImage(ana, await addCard(ana, await sidewaysPhoto())));
  });

  test('cannot be an SVG or a Universal VTT file, or come from a spectator', async () => {
    const { ana, spectator } = await shownScene();
    expect(await uploadPicture(ana, '<svg/><svg >')).toMatchObject(refusal(400, 'an SVG drawing'));
    expect(await uploadPicture(ana, uvtt(await png('red')))).toMatchObject(refusal(400, 'not a PNG'));
    expect(await uploadPicture(spectator, await png('red'))).toMatchObject(refusal(403, 'Spectators'));
  });

  test('on a card is served to those who get the card', async () => {
    const { gm, ana, ben, spectator, addCard } = await shownScene();
    const everyone = [gm, ana, ben, spectator];
    const imageId = await addCard(gm, await png('red'), { hidden: true });
    const cardId = (await all(gm, 'card'))[0]?.id;
    expect(await statuses(everyone, imageId)).toEqual([200, 404, 404, 404]);
    await gm.do({ type: 'card.set', cardId, hidden: false, seatIds: [ana.seatId] });
    expect(await statuses(everyone, imageId)).toEqual([200, 200, 404, 404]);
    await gm.do({ type: 'card.set', cardId, seatIds: null });
    expect(await statuses(everyone, imageId)).toEqual([200, 200, 200, 200]);
  });

  test('on a scene is served to the table only while it is shown, as are its tiles', async () => {
    const { gm, ana, spectator } = await shownScene();
    const { sceneId } = (await upload(gm, await png('red'))).body;
    const { imageId } = (await uploadPicture(gm, await png('blue'))).body;
    expect(await statuses([gm], imageId)).toEqual([404]);
    await gm.do({ type: 'scene.setPicture', sceneId, picture: imageId });
    const ids = [imageId, (await levelsOf(gm))[0]?.tiles[0]];
    const both = async () => (await Promise.all(ids.map((id) => statuses([gm, ana, spectator], id)))).flat();
    expect(await both()).toEqual([200, 404, 404, 200, 404, 404]);
    await gm.do({ type: 'scene.show', sceneId });
    expect(await both()).toEqual([200, 200, 200, 200, 200, 200]);
    await gm.do({ type: 'scene.show', sceneId: null });
    expect(await both()).toEqual([200, 404, 404, 200, 404, 404]);
  });

  test('that is kept from a player cannot be had by naming it', async () => {
    const { gm, ana, sceneId, addCard } = await shownScene();
    await upload(gm, await png('blue'));
    const secrets = [
      await addCard(gm, await png('red'), { hidden: true }),
      (await levelsOf(gm))[0]?.tiles[0],
    ];
    await ana.do({
      type: 'wicked-grin.character.import',
      text: 'Odile: Thief (4), Cook (3), Poet (2), Spy (1)',
    });
    const characterId = (await all(ana, 'character'))[0]?.id;
    const card = { type: 'card.add', sceneId, kind: 'note', title: 'Mine' };
    for (const secret of secrets) {
      const portrait = { type: 'character.set', characterId, path: ['portrait'], value: secret };
      for (const command of [{ ...card, picture: secret }, portrait])
        expect(await ana.post({ id: 'peek', ...command })).toMatchObject(refusal(403, 'That picture'));
      await ana.do({ ...card, text: `![](${secret})` });
      expect(await statuses([ana], secret)).toEqual([404]);
    }
  });
});
