import { randomUUID } from 'node:crypto';
import { Api, upload } from '@offcuff/client';
import { LIMITS } from '@offcuff/rules';
import type { OpenedTable, SeenOf, SeenRecord } from '@offcuff/table';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { altered, exported, imagesIn, imported, sha256, textOf } from '../support/archives';
import { Guest, NEW_TABLE, request, say } from '../support/guest';
import { GAME_IDS, playedTable } from '../support/played-table';
import { sendSound, toneWav } from '../support/sounds';
import { gate, testServers } from '../support/test-server';
import { call, formOf, plain, postTo, refusal } from '../support/uploads';

const serve = testServers();
type Server = Awaited<ReturnType<typeof serve>>;

async function all<Type extends SeenRecord['type']>(guest: Guest, type: Type) {
  return (await guest.view()).records.filter((record): record is SeenOf<Type> => record.type === type);
}

const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());
const adventureOf = async (gm: Guest) => bytesOf(await call(gm, 'adventure'));
const copy = (gm: Guest, more = {}) => gm.request<OpenedTable>('/copy', { name: 'Sunday', ...more });
const copied = async (gm: Guest) => new Guest(gm.url, (await copy(gm)).body);

function send({ url, token }: Guest, zip: Uint8Array) {
  return upload(new Api(url), { kind: 'adventure', token }, new File([new Uint8Array(zip)], 'a.zip'));
}

/** Uploads a file, and returns what it holds with a way to bring in parts by name, or all of them. */
async function opened(gm: Guest, zip: Uint8Array) {
  const { value: contents, refusal: refused } = await send(gm, zip);
  if (!contents) throw new Error(refused.message);
  const bring = (...names: string[]) =>
    gm.request(`/adventures/${contents.adventureId}`, {
      partIds: contents.parts
        .filter(({ name }) => names.length === 0 || names.includes(name))
        .map(({ id }) => id),
    });
  return { ...contents, bring };
}

async function everythingStored({ database }: Server, tableId: string): Promise<string> {
  const { rows: relations } = await database.pool.query<{ table_name: string }>(
    `SELECT table_name FROM information_schema.columns WHERE column_name = 'table_id' AND table_schema = current_schema()`,
  );
  const stored = [];
  for (const { table_name: name } of relations.filter((one) => one.table_name !== 'image_chunks'))
    stored.push((await database.pool.query(`SELECT * FROM ${name} WHERE table_id = $1`, [tableId])).rows);
  return JSON.stringify(stored);
}

async function pictureBy(guest: Guest, color: string): Promise<string> {
  const body = formOf(await plain(color).png().toBuffer(), 'a.png');
  return (await postTo<{ imageId: string }>(guest, 'pictures', { body })).body.imageId;
}

/** A crypt with a ghoul and music, a beast in the bestiary, a random table and two pages. */
async function preparedTable(server: Server) {
  const table = await server.table();
  const { gm } = table;
  const body = formOf(await plain('teal', 700, 700).png().toBuffer(), 'Crypt.png');
  const { sceneId } = (await postTo<{ sceneId: string }>(gm, 'maps', { body })).body;
  const music = (await sendSound(gm, 'Dirge.wav', toneWav(20))).value?.soundId;
  const plan = { traits: [{ name: 'Claws', rating: 3 }] };
  await gm.do({ type: 'foe.create', name: 'Ghoul', plan, sceneId });
  const characterId = (await all(gm, 'character'))[0]?.id;
  for (const command of [
    { type: 'foe.create', name: 'Rat', plan, to: 'bestiary' },
    { type: 'foe.create', name: 'Stalker', plan },
    { type: 'token.place', sceneId, characterId, x: 35, y: 35 },
    { type: 'card.add', sceneId, kind: 'note', title: 'Lock', trait: { name: 'Stiff', rating: 2 } },
    { type: 'scene.setSound', sceneId, music },
    { type: 'randomTable.save', name: 'Omens', text: 'Crows\nFog' },
    { type: 'page.create', title: 'Vicar', folder: 'People', text: 'He lies.', readers: 'table' },
    { type: 'page.create', title: 'Hook', text: 'A bell rings.' },
    { type: 'stage.write', recordId: sceneId, key: 'text', text: '[[Vicar|A man]] kneels.' },
  ])
    await gm.do(command);
  return { ...table, sceneId };
}

describe.each(GAME_IDS)('a played table of %s', (gameId) => {
  test('leaves nothing of its group in a copy or an adventure file', async () => {
    const server = await serve();
    const { gm, ana, ben } = await playedTable(server, gameId, 80);
    const sceneId = (await all(gm, 'map')).at(-1)?.sceneId;
    const [ours, theirs] = [await pictureBy(gm, 'green'), await pictureBy(ana, 'pink')];
    await gm.do({ type: 'card.add', sceneId, kind: 'note', title: 'Chest', text: 'Empty' });
    await gm.do({ type: 'card.add', sceneId, kind: 'handout', title: 'Vision', seatIds: [ana.seatId] });
    const pictures = [{ name: 'a.png', imageId: ours }];
    await gm.do({
      type: 'page.create',
      title: 'Loot',
      text: 'None ![[a.png]]',
      readers: [ana.seatId],
      pictures,
    });
    const recordId = (await all(gm, 'card')).find(({ title }) => title === 'Chest')?.id;
    const pageId = (await all(gm, 'page')).find(({ title }) => title === 'Loot')?.id;
    await ana.do({ type: 'stage.write', recordId, key: 'text', text: 'Zither' });
    await ben.do({ type: 'stage.write', recordId, key: 'text', text: 'Zither too', base: 'stale' });
    await ana.do({ type: 'card.set', cardId: recordId, picture: theirs });
    await ana.do({ type: 'card.add', sceneId, kind: 'note', title: 'Zither' });
    await ana.do({ type: 'page.create', title: 'Zither', readers: 'table' });
    await ana.do({
      type: 'page.write',
      pageId,
      text: '---\naliases: Zither\n---\n![[Zither.png]]',
      pictures: [{ name: 'Zither.png', imageId: theirs }],
    });
    await gm.do({ type: 'page.write', pageId, text: 'Zither, and gold' });
    await gm.do({ type: 'scene.show', sceneId: null });

    const party = (await all(gm, 'character')).filter(({ side }) => side === 'party');
    const traces = [
      ...[...(await all(gm, 'seat')), ...party].map(({ id }) => `"${id}"`),
      ...party.map(({ name }) => `"${name}"`),
      ...['Ana', '"Ben"', 'Zither', 'Spiders', 'Weather', 'For the GM’s ears', theirs, gm.tableId],
    ];
    const [second, zip] = [await copied(gm), await adventureOf(gm)];
    const files = unzipSync(zip);
    const inFile = Object.keys(files).map((path) => (path.endsWith('.webp') ? path : textOf(files, path)));
    const third = await imported(server.url, zip);
    for (const stored of [await everythingStored(server, second.tableId), inFile.join()]) {
      expect(stored).toContain('None ![[a.png]]');
      expect(traces.filter((trace) => stored.includes(trace))).toEqual([]);
    }
    for (const one of [second, third]) {
      expect(await one.log()).toEqual([]);
      expect(await all(one, 'seat')).toMatchObject([{ id: one.seatId, role: 'gm' }]);
      expect(await all(one, 'table')).toMatchObject([{ founderId: one.seatId, session: 1 }]);
      expect(await all(one, 'page')).toMatchObject([{ title: 'Loot', readers: 'gm', pictures }]);
      expect((await all(one, 'card')).slice(-2)).toMatchObject([
        { title: 'Chest', text: 'Empty', picture: null },
        { title: 'Vision', hidden: true, seatIds: null },
      ]);
      await one.do({ type: 'scene.show', sceneId });
    }
    const other = await server.table(gameId, (await all(gm, 'definition'))[0]?.game);
    expect((await (await opened(other.gm, zip)).bring()).status).toBe(200);
    expect(await all(other.gm, 'character')).toHaveLength((await all(second, 'character')).length);
  });
});

describe('a copy', () => {
  test('has its own pictures, sounds and texts, and outlives its original', async () => {
    const server = await serve();
    const { gm } = await preparedTable(server);
    const answer = await copy(gm);
    const second = new Guest(server.url, answer.body);
    expect(answer.status).toBe(201);
    expect((await new Api(server.url).deleteTable(gm)).value).toEqual({ deleted: true });

    const [sound] = await all(second, 'sound');
    expect(sha256(await bytesOf(await call(second, `sounds/${sound?.id}`)))).toBe(sha256(toneWav(20)));
    const [tile] = imagesIn(await all(second, 'map'));
    expect(sha256(await bytesOf(await call(second, `images/${tile}`)))).toBe(tile);
    expect((await second.request(`/pages/${(await all(second, 'page'))[0]?.id}`)).body.text).toBe('He lies.');
    expect(await all(second, 'table')).toMatchObject([{ name: 'Sunday' }]);
    await (await Guest.join(server.url, answer.body.invites.player, 'Cy')).do(say('Hello'));
  });

  test('needs a name and the host key, and counts against the host’s limit', async () => {
    const server = await serve({ HOST_KEY: 'sesame' });
    const hostKey = 'sesame';
    const gm = new Guest(
      server.url,
      (await request<OpenedTable>(server.url, 'api/tables', { ...NEW_TABLE, hostKey })).body,
    );
    expect(await copy(gm)).toMatchObject(refusal(403, 'host key'));
    expect(await copy(gm, { hostKey, name: ' ' })).toMatchObject(refusal(400, 'name'));
    expect((await copy(gm, { hostKey })).status).toBe(201);
    const limit = (tables: number | null) =>
      request(server.url, 'api/host/limits', { tables, megabytes: null }, { authorization: 'Bearer sesame' });
    await limit(1);
    const refused = await copy(gm, { hostKey });
    await limit(null);
    expect(refused.body.error?.message).toContain('allows 1 table');
  });

  test('lets play go on, and leaves nothing if its original is deleted meanwhile', async () => {
    const server = await serve();
    const { gm, ana } = await preparedTable(server);
    const slow = gate();
    let tableId = '';
    server.faults.saveTexts = async (id, ...rest) => {
      tableId = id;
      await slow.pass();
      return server.real.saveTexts(id, ...rest);
    };
    const copying = copy(gm);
    await slow.reached;
    await ana.do(say('Still here'));
    await new Api(server.url).deleteTable(gm);
    slow.open();
    expect((await copying).body.error).toBeDefined();
    expect(await everythingStored(server, tableId)).toMatch(/^[[\],]+$/);
  });
});

describe('bringing parts in', () => {
  test('takes a scene with what it needs, in one commit, unseen, and only once', async () => {
    const server = await serve();
    const [first, { gm, ana }] = [await preparedTable(server), await server.table()];
    const zip = await adventureOf(first.gm);
    const { parts, leftOut, bring, adventureId } = await opened(gm, zip);
    expect([parts.map(({ name }) => name), leftOut]).toEqual([
      ['Crypt', 'Rat', 'Stalker', 'Omens', 'Dirge', '', 'People'],
      null,
    ]);
    const { seq } = await gm.view();
    expect((await bring('Crypt', 'People')).body).toEqual({ brought: '1 scene, 1 foe, 1 sound and 1 page' });
    expect((await bring('Crypt', 'People')).body).toEqual({ brought: null });
    expect((await gm.view()).seq).toBe(seq + 1);

    const [[scene], [ghoul], [sound]] = [
      await all(gm, 'scene'),
      await all(gm, 'character'),
      await all(gm, 'sound'),
    ];
    expect(scene?.id).not.toBe(first.sceneId);
    expect(scene?.text).toContain((await all(gm, 'page'))[0]?.id);
    expect(await all(gm, 'token')).toMatchObject([{ sceneId: scene?.id, characterId: ghoul?.id }]);
    expect(await all(gm, 'soundtrack')).toMatchObject([{ sceneId: scene?.id, music: sound?.id }]);
    const again = await opened(gm, zip);
    expect(again.parts.filter(({ here }) => here).map(({ name }) => name)).toEqual([
      'Crypt',
      'Dirge',
      'People',
    ]);
    expect((await again.bring()).body).toEqual({ brought: '2 foes, 1 random table and 1 page' });
    expect(JSON.stringify([await ana.view(), await ana.log()])).not.toMatch(/Crypt|Ghoul|Stalker|Vicar/);

    await call(gm, `adventures/${adventureId}`, { method: 'DELETE' });
    expect(await bring('Rat')).toMatchObject(refusal(404, 'no longer on the server'));
    await gm.do({ type: 'scene.show', sceneId: scene?.id });
    expect(sha256(await bytesOf(await call(ana, `sounds/${sound?.id}`)))).toBe(sha256(toneWav(20)));
    expect((await gm.request(`/pages/${(await all(gm, 'page'))[0]?.id}`)).body.text).toBe('He lies.');
    expect(await all(await imported(server.url, await exported(gm)), 'map')).toEqual(await all(gm, 'map'));
  });

  test('from another game’s export leaves out that game’s own, and says so', async () => {
    const server = await serve();
    const [first, { gm }] = [await preparedTable(server), await server.table('grim')];
    await first.ana.do({ type: 'page.create', title: 'Diary' });
    const { leftOut, bring } = await opened(gm, await exported(first.gm));
    expect(leftOut).toBe(
      'This adventure is for Wicked Grin, so it comes without its 3 foes and its cards’ traits.',
    );
    expect((await bring()).body).toEqual({ brought: '1 scene, 1 random table, 1 sound and 2 pages' });
    expect([await all(gm, 'token'), await all(gm, 'card')]).toMatchObject([[], [{ trait: null }]]);
  });

  test('refuses a player, a bad file, an unknown part and too much, and changes nothing', async () => {
    const server = await serve();
    const [first, { gm, ana }] = [await preparedTable(server), await server.table()];
    const zip = await adventureOf(first.gm);
    const before = await gm.view();
    const problem = async (guest: Guest, file: Uint8Array) => (await send(guest, file)).refusal?.message;
    expect(await problem(ana, zip)).toContain('Only the GM');
    expect(await problem(gm, Buffer.from('A letter'))).toContain('not a zip');
    expect(await problem(gm, zip.subarray(0, -30))).toContain('cut short');
    const files = unzipSync(zip);
    expect(await problem(gm, zipSync({ ...files, '../out': Buffer.from('') }))).toContain('outside');

    const tile = Object.keys(files).find((path) => path.endsWith('.webp')) ?? '';
    const torn = await opened(gm, zipSync({ ...files, [tile]: Buffer.from('Torn') }));
    expect(await torn.bring()).toMatchObject(refusal(400, tile));
    const unknown = await gm.request(`/adventures/${torn.adventureId}`, { partIds: ['board'] });
    expect(unknown).toMatchObject(refusal(404, 'no such part'));
    const crowded = altered(zip, ({ records }) => {
      const omens = records.find(({ type }) => type === 'random-table');
      for (let n = 0; n < LIMITS.randomTables; n++) records.push({ ...omens, id: randomUUID().slice(-12) });
    });
    expect((await (await opened(gm, crowded)).bring('Omens')).body.error?.message).toContain(
      'would have 101',
    );
    expect(await gm.view()).toEqual(before);
  });
});
