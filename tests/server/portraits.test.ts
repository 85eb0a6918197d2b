import { createHash } from 'node:crypto';
import { LIMITS } from '@offcuff/rules';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { request, type Guest } from '../support/guest';
import { testServers } from '../support/test-server';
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

const post = (guest: Guest, init: RequestInit) => postTo<{ imageId: string }>(guest, 'portraits', init);
const upload = (guest: Guest, file: Buffer | string, field?: string) =>
  post(guest, { body: formOf(file, 'face.png', field) });

/** Makes a foe with this portrait. */
async function portray(gm: Guest, file: Buffer) {
  const { status, body } = await upload(gm, file);
  expect(status).toBe(201);
  await gm.do({ type: 'foe.create', name: 'Troll', plan: { traits: [{ name: 'Troll', rating: 6 }] } });
  const characterId = (await gm.view()).records.find(({ type }) => type === 'character')?.id;
  await gm.do({ type: 'character.set', characterId, path: ['portrait'], value: body.imageId });
  return { characterId, imageId: body.imageId, route: `images/${body.imageId}` };
}

describe('uploading', () => {
  test.each(FORMATS)('a %s becomes a square WebP, named by its hash', async (format) => {
    const { gm, ana } = await (await serve()).table();
    const file = await patterned().toFormat(format).toBuffer();
    const { imageId, route } = await portray(gm, file);
    const response = await call(ana, route);
    const served = Buffer.from(await response.arrayBuffer());
    expect(response.headers.get('content-type')).toBe('image/webp');
    expect(await sharp(served).metadata()).toMatchObject({ format: 'webp', width: 384, height: 384 });
    expect(imageId).toBe(createHash('sha256').update(served).digest('hex'));
    expect(await upload(ana, file)).toMatchObject({ status: 201, body: { imageId } });
  });

  test('a photo taken sideways is turned upright, and loses its metadata', async () => {
    const { gm } = await (await serve()).table();
    const photo = await plain('white', 50, 100)
      .extend({ right: 50, background: 'black' })
      .withExif({ IFD0: { Artist: 'Gwen at home' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(photo.includes('Gwen at home')).toBe(true);
    const served = Buffer.from(await (await call(gm, (await portray(gm, photo)).route)).arrayBuffer());

    // A quarter turn clockwise brings the white left half to the top.
    const corners = await sharp(served).resize(2, 2, { kernel: 'nearest' }).greyscale().raw().toBuffer();
    expect([...corners].map((grey) => grey > 127)).toEqual([true, true, false, false]);
    const { exif, icc, xmp } = await sharp(served).metadata();
    expect([exif, icc, xmp]).toEqual([undefined, undefined, undefined]);
  });

  test.each([
    ['<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'an SVG drawing'],
    ['\0\0\0\x18ftypheic', 'a HEIC photo'],
    ['Dear diary', 'not a PNG, JPEG, WebP, GIF, AVIF or TIFF'],
    ['', 'is empty'],
    ['GIF89a', 'GIF file is damaged'],
  ])('the file %j is refused for what it is', async (file, words) => {
    const { ana } = await (await serve()).table();
    expect(await upload(ana, file)).toMatchObject(refusal(400, words));
  });

  test.each(FORMATS)('half of a %s is refused as cut short', async (format) => {
    const { ana } = await (await serve()).table();
    const file = await patterned().toFormat(format).toBuffer();
    expect(await upload(ana, file.subarray(0, file.length / 2))).toMatchObject(refusal(400, 'cut short'));
  });

  test('a request without a whole file is told what to send', async () => {
    const { ana } = await (await serve()).table();
    const told = refusal(400, 'in a field named “file”');
    expect(await upload(ana, await plain('red').png().toBuffer(), 'picture')).toMatchObject(told);
    expect(await ana.request('/portraits', { file: 'face.png' })).toMatchObject(told);
    expect(await post(ana, {})).toMatchObject(told);
    expect(await post(ana, { body: new FormData() })).toMatchObject(told);
    expect(await post(ana, { headers: FORM, body: `${FORM_START}GIF89a` })).toMatchObject(told);
    expect(await post(ana, { headers: { 'content-type': 'multipart/form-data' }, body: 'x' })).toMatchObject(
      told,
    );
  });

  test('the route and its form are in the OpenAPI document', async () => {
    const { body } = await request((await serve()).url, 'api/openapi.json');
    const form = [
      'paths',
      '/api/tables/{id}/portraits',
      'post',
      'requestBody',
      'content',
      'multipart/form-data',
    ];
    expect(body).toHaveProperty([...form, 'schema', 'required'], ['file']);
  });
});

describe('limits', () => {
  test('a file of too many bytes is refused, whether or not its length was declared', async () => {
    const { ana } = await (await serve()).table();
    const file = Buffer.alloc(LIMITS.portrait.megabytes * 1e6 + 1e6);
    expect(await upload(ana, file)).toMatchObject(refusal(422, 'at most 25 MB'));
    const body = new Blob([FORM_START, file, '\r\n--edge--\r\n']).stream();
    const streamed = { headers: FORM, body, duplex: 'half' } as RequestInit;
    expect(await post(ana, streamed)).toMatchObject(refusal(422, 'at most 25 MB'));
    expect((await upload(ana, await plain('red').png().toBuffer())).status).toBe(201);
  });

  test('a small file of too many pixels is refused', async () => {
    const { ana } = await (await serve()).table();
    const file = await plain('red', 8_001, 8_000).jpeg({ optimiseCoding: false }).toBuffer();
    expect(await upload(ana, file)).toMatchObject(refusal(422, '64 megapixels, and that is 8,001 by 8,000'));
  });

  test('a table whose images fill its room takes no more', async () => {
    const { faults, real, table } = await serve();
    const { ana } = await table();
    faults.saveAsset = (tableId, image, room) =>
      real.saveAsset(tableId, image, room - 2e9 + image.data.length);
    expect((await upload(ana, await plain('red').png().toBuffer())).status).toBe(201);
    expect(await upload(ana, await plain('blue').png().toBuffer())).toMatchObject(
      refusal(422, '2 GB of images'),
    );
  });

  test('each seat has its own rate of uploads, which refused files count against', async () => {
    const { clock, table } = await serve({ RATE_LIMITS: 'on' });
    const { ana, ben } = await table();
    const file = await plain('red').png().toBuffer();
    for (let sent = 0; sent < LIMITS.uploadsPerMinute; sent++) await upload(ana, 'not a picture');
    expect(await upload(ana, file)).toMatchObject(refusal(429, '30 images a minute'));
    expect((await upload(ben, file)).status).toBe(201);
    clock.advance(2_000);
    expect((await upload(ana, file)).status).toBe(201);
  });
});

describe('who may', () => {
  test('a spectator cannot upload, and nobody gets in without a token for the table', async () => {
    const server = await serve();
    const [{ gm, spectator, tableId }, other] = [await server.table(), await server.table()];
    const file = await plain('red').png().toBuffer();
    const { route } = await portray(gm, file);
    expect((await upload(spectator, file)).status).toBe(403);
    expect((await request(server.url, `api/tables/${tableId}/portraits`, {})).status).toBe(401);
    expect((await request(server.url, `api/tables/${tableId}/${route}`)).status).toBe(401);
    expect((await call(other.gm, route)).status).toBe(404);
  });

  test('a portrait is served only to those who can see a character that has it', async () => {
    const { gm, ana, spectator } = await (await serve()).table();
    const { characterId, route } = await portray(gm, await plain('green').png().toBuffer());
    const statuses = () =>
      Promise.all([gm, ana, spectator].map(async (one) => (await call(one, route)).status));
    expect(await statuses()).toEqual([200, 200, 200]);
    await gm.do({ type: 'character.hide', characterId, hidden: true });
    expect(await statuses()).toEqual([200, 404, 404]);
    expect((await ana.request(`/${route}`)).body).toEqual((await ana.request('/images/nothing')).body);
    await gm.do({ type: 'character.hide', characterId, hidden: false, numbersHidden: true });
    expect(await statuses()).toEqual([200, 200, 200]);
    await gm.do({ type: 'character.set', characterId, path: ['portrait'], value: null });
    expect(await statuses()).toEqual([404, 404, 404]);
  });

  test('a cached portrait is confirmed only while it may be seen', async () => {
    const { gm, ana } = await (await serve()).table();
    const { characterId, route } = await portray(gm, await plain('green').png().toBuffer());
    const { headers } = await call(ana, route);
    expect(headers.get('cache-control')).toBe('private, no-cache');
    const again = { headers: { 'if-none-match': headers.get('etag') ?? '' } };
    expect((await call(ana, route, again)).status).toBe(304);
    await gm.do({ type: 'character.hide', characterId, hidden: true });
    expect((await call(ana, route, again)).status).toBe(404);
  });
});
