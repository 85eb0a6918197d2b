import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { LIMITS } from '@offcuff/rules';
import { PIECE_SIDE, type Box, type Point, type SeenOf, type SeenRecord } from '@offcuff/table';
import sharp, { type Sharp } from 'sharp';
import { describe, expect, test } from 'vitest';
import { altered, exported, imported, sha256 } from '../support/archives';
import { freePort } from '../support/free-port';
import { Guest } from '../support/guest';
import { gate, testServers } from '../support/test-server';
import { call, formOf, plain, postTo, refusal } from '../support/uploads';

const serve = testServers();
type Server = Awaited<ReturnType<typeof serve>>;

const CELL = 50;
/** Of 255. Lossy encoding leaves this much in flat black, and between two encodings of one picture. */
const NOISE = 16;

async function all<Type extends SeenRecord['type']>(guest: Guest, type: Type) {
  return (await guest.view()).records.filter((record): record is SeenOf<Type> => record.type === type);
}

const levelsOf = async (guest: Guest) => (await all(guest, 'map'))[0]?.tiling?.levels ?? [];

/** `x, y, x, y…` as points. */
const path = (...numbers: number[]): Point[] =>
  numbers.flatMap((x, at) => (at % 2 === 0 ? { x, y: numbers[at + 1] ?? NaN } : []));

const polygonOf = ({ x, y, width, height }: Box) => ({
  kind: 'polygon',
  points: path(x, y, x + width, y, x + width, y + height, x, y + height),
});

/** In cells. */
interface Plan {
  walls?: Point[][];
  doors?: Point[][];
  lights?: Point[];
}

async function uvtt(picture: Sharp, { walls = [], doors = [], lights = [] }: Plan) {
  const { data, info } = await picture.png().toBuffer({ resolveWithObject: true });
  const size = { x: info.width / CELL, y: info.height / CELL };
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: size, pixels_per_grid: CELL },
    line_of_sight: walls,
    portals: doors.map((bounds) => ({ position: bounds[0], bounds, closed: true })),
    lights: lights.map((position) => ({ position, range: 5, intensity: 1, color: 'ffffffff' })),
    image: data.toString('base64'),
  });
}

const upload = (gm: Guest, file: Buffer | string) =>
  postTo<{ sceneId: string }>(gm, 'maps', { body: formOf(file, 'crypt') });

/** A table that is showing a map, all under fog but for `clear`. */
async function foggedTable(server: Server, picture: Sharp, ...clear: Box[]) {
  const table = await server.table();
  const { sceneId } = (await upload(table.gm, await picture.png().toBuffer())).body;
  const reveal = (box: Box) =>
    table.gm.do({ type: 'fog.paint', sceneId, covers: false, area: polygonOf(box) });
  await table.gm.do({ type: 'fog.fill', sceneId, covers: true });
  for (const box of clear) await reveal(box);
  await table.gm.do({ type: 'scene.show', sceneId });
  const tileId = (await levelsOf(table.gm))[0]?.tiles[0] ?? '';
  const piece = (place = '0/0/0') => `maps/${sceneId}/pieces/${place}`;
  return { ...table, sceneId, tileId, tile: `images/${tileId}`, piece, reveal };
}

async function addCharacter(player: Guest, name: string) {
  const text = `${name}: Thief (4), Cook (3), Poet (2), Spy (1)`;
  await player.do({ type: 'wicked-grin.character.import', text });
  return (await all(player, 'character')).find((one) => one.name === name)?.id;
}

/** Red, green, blue and alpha. */
interface Pixels {
  data: Buffer;
  width: number;
  height: number;
}

async function pixelsOf(guest: Guest, route: string): Promise<Pixels> {
  const response = await call(guest, route);
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'image/webp']);
  const image = sharp(await response.arrayBuffer());
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

function colorAt({ data, width }: Pixels, x: number, y: number) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.subarray(at, at + 4)];
}

function shadeAt(pixels: Pixels, x: number, y: number) {
  const color = colorAt(pixels, x, y);
  if (color.every((value) => value >= 255 - NOISE)) return 'white';
  return color[3] === 255 && Math.max(...color.slice(0, 3)) <= NOISE ? 'black' : color.join();
}

/** How far from opaque black any pixel outside a box is. */
function brightestOutside({ data, width, height }: Pixels, box: Box) {
  let most = 0;
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at += 4)
      if (x + 1 <= box.x || y + 1 <= box.y || x >= box.x + box.width || y >= box.y + box.height)
        most = Math.max(most, data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0, 255 - (data[at + 3] ?? 0));
  return most;
}

function widestDifference(one: Pixels, other: Pixels) {
  let most = 0;
  for (let at = 0; at < one.data.length; at++)
    most = Math.max(most, Math.abs((one.data[at] ?? 0) - (other.data[at] ?? NaN)));
  return most;
}

/** One level of the shown map, put together from all its tiles or all its pieces. */
async function levelAs(guest: Guest, index: number, from: 'tiles' | 'pieces', query = ''): Promise<Pixels> {
  const [map] = await all(guest, 'map');
  const { width = 0, height = 0, tiles = [] } = map?.tiling?.levels[index] ?? {};
  const side = from === 'tiles' ? (map?.tiling?.side ?? NaN) : PIECE_SIDE;
  const columns = Math.ceil(width / side);
  const data = Buffer.alloc(4 * width * height);
  const parts = Array.from({ length: columns * Math.ceil(height / side) }, async (_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const piece = `maps/${map?.sceneId}/pieces/${index}/${column}/${row}${query}`;
    const part = await pixelsOf(guest, from === 'tiles' ? `images/${tiles[at]}` : piece);
    expect([part.width, part.height]).toEqual([
      Math.min(side, width - column * side),
      Math.min(side, height - row * side),
    ]);
    for (let y = 0; y < part.height; y++) {
      const start = 4 * y * part.width;
      part.data.copy(data, 4 * ((row * side + y) * width + column * side), start, start + 4 * part.width);
    }
  });
  await Promise.all(parts);
  return { data, width, height };
}

describe('two tables that differ only where nobody has seen', () => {
  /** A hall and, past a door, a room. Sight may reach a quarter of a cell into their walls. */
  const SEEN = { x: 87.5, y: 87.5, width: 1425, height: 325 };
  const FLOOR = [150, 130, 110];
  const SIZE = { width: 2100, height: 600 };
  const shared = {
    walls: [path(23, 4, 23, 2), path(23, 5, 23, 8), path(2, 8, 2, 2, 30, 2, 30, 8)],
    door: path(23, 4, 23, 5),
    light: { x: 27, y: 4 },
  };
  /** `foe` and `marker` are in pixels. The drawing begins the same in both, and goes on out of sight. */
  const TWINS = [
    {
      beyond: 'white',
      walls: [path(2, 8, 30, 8), path(33, 1, 33, 11), path(10, 8, 10, 12)],
      doors: [path(35, 3, 36, 3)],
      lights: [{ x: 36, y: 5 }],
      opening: { kind: 'secret-door', points: path(300, 400, 350, 400) },
      foe: { name: 'Lich', x: 1525, y: 225 },
      marker: { label: 'Hoard', x: 325, y: 425 },
      drawn: path(625, 325, 625, 500, 900, 550),
    },
    {
      beyond: 'blue',
      walls: [path(2, 8, 30, 8), path(30, 5, 42, 5), path(1, 9, 20, 11, 38, 9)],
      doors: [path(12, 9, 12, 10), path(38, 1, 39, 1)],
      lights: [
        { x: 10, y: 9 },
        { x: 31, y: 3 },
      ],
      opening: { kind: 'wall', points: path(1800, 100, 1900, 150) },
      foe: { name: 'Dragon', x: 775, y: 75 },
      marker: { label: 'Pit', x: 2000, y: 550 },
      drawn: path(625, 325, 625, 500, 100, 480, 50, 50),
    },
  ] as const;

  async function play(server: Server, twin: (typeof TWINS)[number], sight: object) {
    const { gm, ana, spectator, tableId } = await server.table();
    const floor = await plain(`rgb(${FLOOR.join()})`, 1426, 326).png().toBuffer();
    const picture = plain(twin.beyond, SIZE.width, SIZE.height).composite([
      { input: floor, left: 87, top: 87 },
    ]);
    const plan = {
      walls: [...shared.walls, ...twin.walls],
      doors: [...twin.doors, shared.door],
      lights: [...twin.lights, shared.light],
    };
    const characterId = await addCharacter(ana, 'Odile');
    const newer = { forceNew: true, auth: { token: ana.token, protocol: 2 } };
    // Each keeps the frames of one socket.
    const [older, watching, latest] = [ana.at(server), spectator.at(server), ana.at(server)];
    const tabs = [await older.tab(), await watching.tab(), await latest.tab(newer)];

    const { sceneId } = (await upload(gm, await uvtt(picture, plan))).body;
    await gm.do({ type: 'map.setSight', sceneId, ...sight });
    await gm.do({ type: 'wall.add', sceneId, ...twin.opening });
    await gm.do({ type: 'token.place', sceneId, characterId, x: 325, y: 375 });
    await gm.do({ type: 'scene.show', sceneId });
    for (const { name, ...at } of [twin.foe, { name: 'Rat', x: 1325, y: 225 }]) {
      await gm.do({ type: 'foe.create', name, plan: { traits: [{ name, rating: 3 }] }, to: 'bestiary' });
      const model = (await all(gm, 'character')).find((one) => one.name === name);
      await gm.do({ type: 'token.place', sceneId, characterId: model?.id, ...at });
    }
    await gm.do({ type: 'token.mark', sceneId, ...twin.marker });
    await gm.do({
      type: 'drawing.add',
      sceneId,
      mark: { kind: 'pen', points: twin.drawn, color: 1, weight: 4 },
    });

    const tokenId = (await all(ana, 'token')).find((token) => token.characterId === characterId)?.id;
    const move = (x: number, y: number) => ({
      id: randomUUID(),
      type: 'token.move',
      moves: [{ tokenId, x, y }],
    });
    const answers = [await ana.post(move(325, 475))];
    await ana.do({ type: 'token.setLight', tokenIds: [tokenId], light: 6 });
    for (const x of [625, 875, 1125]) await ana.do(move(x, 225));
    const doors = await all(gm, 'door');
    const isShared = ({ from }: SeenOf<'door'>) => from.x === 23 * CELL;
    const unseenDoor = doors.find((door) => !isShared(door));
    answers.push(
      await ana.post({ id: randomUUID(), type: 'door.set', doorId: unseenDoor?.id, state: 'open' }),
    );
    await ana.do({ type: 'door.set', doorId: doors.find(isShared)?.id, state: 'open' });
    await ana.do(move(1275, 225));
    for (const tab of tabs) await tab.flush();

    const secret = JSON.stringify([await gm.view(), await gm.log()]);
    const ids = [tableId, ...(secret.match(/(?<="id":")[\w-]{12}(?=")/g) ?? [])];
    const told = [
      // The first frame has the socket's own random id.
      ...[older, watching, latest].map(({ received }) =>
        received.filter((frame) => !frame.includes('"sid"')),
      ),
      answers.map(({ status, body }) => [status, body]),
      await ana.view(),
      await ana.log(),
      await spectator.view(),
      await spectator.log(),
    ];
    return { gm, ana, spectator, told: withoutIds(JSON.stringify(told, null, 1), ids), secret };
  }

  /** Each id becomes the order in which it first comes. */
  function withoutIds(text: string, ids: string[]) {
    const met: string[] = [];
    return text
      .replace(/[\da-f]{64}/g, 'hash')
      .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'command')
      .replace(
        new RegExp(ids.join('|'), 'g'),
        (id) => `id${met.includes(id) ? met.indexOf(id) : met.push(id) - 1}`,
      );
  }

  test.each([
    ['the party’s sight in daylight', { mode: 'party' }],
    ['their own sight in the dark', { mode: 'own', dark: true }],
  ])('tell and show a player and a spectator the same, with %s', { timeout: 60_000 }, async (_how, sight) => {
    const server = await serve();
    const [one, other] = [await play(server, TWINS[0], sight), await play(server, TWINS[1], sight)];
    expect(one.told).toBe(other.told);
    expect(one.told).toContain('Rat appears.');
    for (const word of ['Lich', 'Hoard', '"secret":true']) expect(one.secret).toContain(word);

    const levels = await levelsOf(one.ana);
    expect(levels).toHaveLength(3);
    for (const index of levels.keys())
      for (const from of ['tiles', 'pieces'] as const) {
        const both = (who: 'gm' | 'ana' | 'spectator') =>
          Promise.all([levelAs(one[who], index, from), levelAs(other[who], index, from)]);
        const scale = 2 ** -index;
        const { x, y, width, height } = SEEN;
        const seen = { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
        expect(widestDifference(...(await both('gm')))).toBeGreaterThan(240);
        for (const who of ['ana', 'spectator'] as const) {
          const pair = await both(who);
          expect(widestDifference(...pair), `${who}’s ${from} of level ${index}`).toBeLessThanOrEqual(NOISE);
          for (const pixels of pair) {
            expect(brightestOutside(pixels, seen)).toBeLessThanOrEqual(NOISE);
            for (const across of [325, 1025, 1325])
              expect(colorAt(pixels, across * scale, 250 * scale)).toEqual(
                [...FLOOR, 255].map((value) => expect.closeTo(value, -1)),
              );
          }
        }
      }
  });
});

const CORNER = { x: 0, y: 0, width: 100, height: 100 };
const white = (width = 600, height = 400) => plain('white', width, height);

describe('a tile or a piece', () => {
  test('is black under painted fog while sight is off, and the stored one once the fog is gone', async () => {
    const { gm, ana, spectator, sceneId, tile, tileId } = await foggedTable(await serve(), white(), CORNER);
    for (const guest of [ana, spectator])
      for (const from of ['tiles', 'pieces'] as const) {
        const pixels = await levelAs(guest, 0, from);
        expect(shadeAt(pixels, 50, 50)).toBe('white');
        expect(brightestOutside(pixels, CORNER)).toBeLessThanOrEqual(NOISE);
      }
    expect(shadeAt(await levelAs(gm, 0, 'pieces'), 599, 399)).toBe('white');
    await gm.do({ type: 'fog.fill', sceneId, covers: false });
    expect(sha256(new Uint8Array(await (await call(ana, tile)).arrayBuffer()))).toBe(tileId);
  });

  test('that is the same as another shows what is seen of either, but only by their shared id', async () => {
    const second = { ...CORNER, x: 1024 + 300 };
    const { ana, tile, tileId } = await foggedTable(await serve(), white(2048, 200), CORNER, second);
    expect((await levelsOf(ana))[0]?.tiles).toEqual([tileId, tileId]);
    const [shared, pieces] = [await pixelsOf(ana, tile), await levelAs(ana, 0, 'pieces')];
    expect([50, 200, 350].map((x) => shadeAt(shared, x, 50))).toEqual(['white', 'black', 'white']);
    expect([50, 350, 1074, 1374].map((x) => shadeAt(pieces, x, 50))).toEqual([
      'white',
      'black',
      'black',
      'white',
    ]);
  });

  test('keeps what is transparent only where it is seen', async () => {
    const clear = await plain('red', 500, 40).ensureAlpha(0).png().toBuffer();
    const holed = sharp(clear).extend({ bottom: 360, background: 'white' });
    const { ana } = await foggedTable(await serve(), holed, CORNER);
    for (const from of ['tiles', 'pieces'] as const) {
      const pixels = await levelAs(ana, 0, from);
      expect([colorAt(pixels, 50, 20)[3], shadeAt(pixels, 50, 70)]).toEqual([0, 'white']);
      expect(brightestOutside(pixels, CORNER)).toBeLessThanOrEqual(NOISE);
    }
  });

  test.each(['tile', 'piece'])('that is blanked never passes for the whole %s', async (kind) => {
    const table = await foggedTable(await serve(), white(), CORNER);
    const { gm, ana, sceneId } = table;
    const route = kind === 'tile' ? table.tile : table.piece();
    const ask = async (guest: Guest, etag = '', method = 'GET') => {
      const response = await call(guest, route, {
        method,
        headers: { 'if-none-match': etag, range: 'bytes=0-' },
      });
      await response.arrayBuffer();
      const { status, headers } = response;
      expect(headers.get('cache-control')).toBe('private, no-cache');
      return { status, etag: headers.get('etag') ?? '', length: headers.get('content-length') };
    };
    const [whole, blanked] = [await ask(gm), await ask(ana)];
    expect(blanked.etag).toContain(table.tileId);
    expect((await ask(ana, blanked.etag)).status).toBe(304);
    expect(await ask(ana, whole.etag)).toEqual(blanked);
    expect(await ask(ana, whole.etag, 'HEAD')).toEqual(blanked);
    expect(await ask(gm, blanked.etag)).toEqual(whole);

    await table.reveal({ ...CORNER, x: 100 });
    const wider = await ask(ana, blanked.etag);
    expect(wider.status).toBe(200);
    await gm.do({ type: 'fog.fill', sceneId, covers: true });
    expect((await ask(ana, [whole.etag, blanked.etag, wider.etag].join())).status).toBe(200);
    expect(shadeAt(await pixelsOf(ana, route), 50, 50)).toBe('black');
  });

  test('is refused off the map, in a scene that is not shown, and once its table has gone', async () => {
    const { gm, ana, tile, piece } = await foggedTable(await serve(), white(), CORNER);
    const statuses = (guest: Guest, ...routes: string[]) =>
      Promise.all(routes.map(async (route) => (await call(guest, route)).status));
    expect(await statuses(ana, ...['0/2/1', '0/3/0', '0/0/2', '1/0/0'].map(piece))).toEqual([
      200, 404, 404, 404,
    ]);
    expect(await statuses(ana, ...['0/-1/0', '0/0.5/0', 'length/0/0'].map(piece))).toEqual([400, 400, 400]);
    expect(await statuses(ana, tile, piece(), 'maps/gone/pieces/0/0/0')).toEqual([200, 200, 404]);
    await gm.do({ type: 'scene.show', sceneId: null });
    expect(await statuses(ana, tile, piece())).toEqual([404, 404]);
    expect(await statuses(gm, piece(), `${piece()}?as=spectator`)).toEqual([200, 404]);
    await fetch(`${gm.url}api/tables/${gm.tableId}`, {
      method: 'DELETE',
      headers: { authorization: `Bearer ${gm.token}` },
    });
    expect(await statuses(gm, tile, piece())).toEqual([401, 401]);
  });

  test('cannot be had whole by making it a portrait or a card’s picture, even once its map has gone', async () => {
    const { gm, ana, sceneId, tile, tileId } = await foggedTable(await serve(), white(), CORNER);
    const characterId = await addCharacter(ana, 'Odile');
    const { body: file } = await ana.request(`/characters/${characterId}/file`);
    const tries = [
      { type: 'character.set', characterId, path: ['portrait'], value: tileId },
      { type: 'character.import', file, portrait: tileId },
      { type: 'card.add', sceneId, kind: 'note', title: 'Mine', picture: tileId },
    ];
    for (const removed of [false, true]) {
      if (removed) await gm.do({ type: 'map.remove', sceneId });
      for (const command of tries)
        expect(await ana.post({ id: randomUUID(), ...command })).toMatchObject(refusal(403, 'That picture'));
      expect((await call(ana, `sounds/${tileId}`)).status).toBe(404);
    }
    expect((await call(ana, tile)).status).toBe(404);
  });

  test('is blanked once for a whole crowd', async () => {
    const port = await freePort();
    const { spectator, ana, piece } = await foggedTable(
      await serve({ METRICS_PORT: String(port) }),
      white(),
      CORNER,
    );
    await Promise.all(Array.from({ length: 60 }, () => pixelsOf(spectator, piece())));
    await pixelsOf(ana, piece());
    expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain(
      '\noffcuff_blankings_total 1\n',
    );
  });

  test('that is slow to make holds up no roll, and one that failed is tried again', async () => {
    const server = await serve();
    const { ana, piece } = await foggedTable(server, white(), CORNER);
    const stall = gate();
    server.faults.findAsset = () => stall.pass().then(() => undefined);
    const waiting = call(ana, piece());
    await stall.reached;
    await ana.do({ type: 'dice.roll', formula: '2d6' });
    stall.open();
    const failed = await waiting;
    expect([failed.status, failed.headers.get('etag')]).toEqual([404, null]);
    delete server.faults.findAsset;
    expect(shadeAt(await pixelsOf(ana, piece()), 50, 50)).toBe('white');
  });
});

/** Ana is left of a wall with a door in it, and Ben is right of it. */
async function partedTable(server: Server, walls: Point[][] = []) {
  const table = await server.table();
  const { gm, ana, ben } = table;
  const plan = { walls: [path(6, 0, 6, 3), path(6, 4, 6, 8), ...walls], doors: [path(6, 3, 6, 4)] };
  const { sceneId } = (await upload(gm, await uvtt(white(), plan))).body;
  await gm.do({ type: 'map.setSight', sceneId, mode: 'own' });
  await gm.do({
    type: 'token.place',
    sceneId,
    characterId: await addCharacter(ana, 'Odile'),
    x: 275,
    y: 175,
  });
  await gm.do({ type: 'token.place', sceneId, characterId: await addCharacter(ben, 'Bram'), x: 525, y: 175 });
  await gm.do({ type: 'scene.show', sceneId });
  return { ...table, sceneId };
}

async function sidesSeenBy(guest: Guest, query = '') {
  const pixels = await levelAs(guest, 0, 'pieces', query);
  return [100, 500].map((x) => shadeAt(pixels, x, 175));
}

describe('what has been explored', () => {
  test('is each player’s own, and the GM can view it as any of them', async () => {
    const { gm, ana, ben, spectator, sceneId } = await partedTable(await serve());
    const expected = [
      ['white', 'black'],
      ['black', 'white'],
      ['white', 'white'],
    ];
    const guests = [ana, ben, spectator];
    expect(await Promise.all(guests.map((guest) => sidesSeenBy(guest)))).toEqual(expected);
    const viewedAs = guests.map(({ seatId }) => sidesSeenBy(gm, `?as=${seatId ?? 'spectator'}`));
    expect(await Promise.all(viewedAs)).toEqual(expected);
    const asking = (guest: Guest, as: string | null) =>
      guest.request(`/maps/${sceneId}/pieces/0/1/0?as=${as}`);
    expect(await asking(ana, ben.seatId)).toMatchObject(refusal(403, 'Only the GM'));
    expect(await asking(gm, 'nobody')).toMatchObject(refusal(404, 'No player'));
  });

  test('stays through a restart, until the GM wipes it', async () => {
    const first = await serve();
    const { gm, ana, sceneId } = await partedTable(first);
    const doorId = (await all(ana, 'door'))[0]?.id;
    for (const state of ['open', 'closed']) await ana.do({ type: 'door.set', doorId, state });
    const before = await levelAs(ana, 0, 'pieces');
    await first.close();
    const second = await serve();
    expect(widestDifference(await levelAs(ana.at(second), 0, 'pieces'), before)).toBe(0);
    expect(await sidesSeenBy(ana.at(second))).toEqual(['white', 'white']);
    await gm.at(second).do({ type: 'map.forget', sceneId });
    expect(await sidesSeenBy(ana.at(second))).toEqual(['white', 'black']);
  });

  test('goes with a table that is exported and imported', async () => {
    const server = await serve();
    const { gm, ana } = await partedTable(server);
    const doorId = (await all(ana, 'door'))[0]?.id;
    for (const state of ['open', 'closed']) await ana.do({ type: 'door.set', doorId, state });
    const copy = await imported(server.url, await exported(gm));
    for (const type of ['walls', 'door'] as const) expect(await all(copy, type)).toEqual(await all(gm, type));
    const seenByAna = async (one: typeof gm) => (await one.request(`/view-as/${ana.seatId}`)).body.records;
    expect(await seenByAna(copy)).toEqual(expect.arrayContaining(await all(ana, 'explored')));
    const pixels = await levelAs(copy, 0, 'pieces', `?as=${ana.seatId}`);
    expect(widestDifference(pixels, await levelAs(ana, 0, 'pieces'))).toBe(0);
    expect([shadeAt(pixels, 500, 175), shadeAt(pixels, 330, 20)]).toEqual(['white', 'black']);
  });

  test('is the same with walls of no length, doubled, crossing or far off the map', async () => {
    const odd = [path(5.5, 3.5, 5.5, 3.5), path(6, 0, 6, 3), path(6, 3, 6, 0), path(6, -900, 6, 2)];
    const far = [path(-500, -500, -400, 900), path(5.9, 7, 6.1, 7.9), path(6.1, 7, 5.9, 7.9)];
    const { ana, ben } = await partedTable(await serve(), [...odd, ...far]);
    expect([await sidesSeenBy(ana), await sidesSeenBy(ben)]).toEqual([
      ['white', 'black'],
      ['black', 'white'],
    ]);
  });
});

describe('an archive’s own tiling', () => {
  const AREA = { x: 200, y: 200, width: 200, height: 150 };

  /** A white map of 600 by 400, brought in again as tiles of these sizes, and a spectator of it. */
  async function retiled(side: number, sizes: [number, number][]) {
    const server = await serve();
    const { gm } = await foggedTable(server, white(), AREA);
    const files = await Promise.all(
      sizes.map((size) =>
        white(...size)
          .webp()
          .toBuffer(),
      ),
    );
    const zip = altered(await exported(gm), ({ records, images }) => {
      for (const file of files) images[`images/${sha256(file)}.webp`] = file;
      const map = records.find(({ type }) => type === 'map');
      map.tiling = { side, levels: [{ width: 600, height: 400, tiles: files.map(sha256) }] };
    });
    const [invites] = await all(await imported(server.url, zip), 'invites');
    return Guest.join(server.url, invites?.spectator ?? '');
  }

  test('whose tiles do not line up with the pieces is blanked in the right places', async () => {
    const spectator = await retiled(310, [
      [310, 310],
      [290, 310],
      [310, 90],
      [290, 90],
    ]);
    for (const from of ['tiles', 'pieces'] as const) {
      const pixels = await levelAs(spectator, 0, from);
      const inside = path(220, 220, 300, 300, 320, 300, 300, 320, 380, 330);
      expect(inside.map(({ x, y }) => shadeAt(pixels, x, y))).toEqual(inside.map(() => 'white'));
      expect(brightestOutside(pixels, AREA)).toBeLessThanOrEqual(NOISE);
    }
  });

  test.each([
    [300, 200],
    [1200, 800],
  ])('whose tile is really %i by %i shows nothing until all of it is seen', async (width, height) => {
    const spectator = await retiled(1024, [[width, height]]);
    for (const from of ['tiles', 'pieces'] as const)
      expect(
        brightestOutside(await levelAs(spectator, 0, from), { ...CORNER, width: 0 }),
      ).toBeLessThanOrEqual(NOISE);
  });
});

describe('a map’s file', () => {
  const { walls, lights } = LIMITS.stage;
  const many = (count: number) =>
    Array.from({ length: count }, (_, at) => ({ x: 1 + (at % 2), y: 1 + at / count }));

  test.each<[string, Plan]>([
    ['20,000 wall segments, and this one would have 20,001', { walls: [many(walls + 2)] }],
    ['500 lights, and this one would have 501', { lights: many(lights + 1) }],
  ])('is refused as a map can have %s, and leaves nothing behind', async (words, plan) => {
    const { table, real } = await serve();
    const { gm, tableId } = await table();
    const before = await gm.view();
    expect(await upload(gm, await uvtt(white(), plan))).toMatchObject(refusal(422, words));
    expect(await gm.view()).toEqual(before);
    expect(await real.assetsUploadedBefore(tableId, new Date(Date.now() + 60_000))).toEqual([]);
  });

  test('that release 0.1.0 read gets its doors and lights when sight is turned on', async () => {
    const zip = await readFile(new URL('../saves/0.1.0/wicked-grin.offcuff.zip', import.meta.url));
    const gm = await imported((await serve()).url, zip);
    const sceneId = (await all(gm, 'scenery'))[0]?.sceneId;
    expect(await all(gm, 'door')).toEqual([]);
    for (const mode of ['party', 'off', 'own']) await gm.do({ type: 'map.setSight', sceneId, mode });
    const [from, to] = path(0, 0, 100, 50);
    expect(await all(gm, 'door')).toMatchObject([{ sceneId, from, to, state: 'closed' }]);
    expect(await all(gm, 'walls')).toMatchObject([{ walls: [{ from, to }], lights: [{ x: 100, y: 50 }] }]);
  });
});
