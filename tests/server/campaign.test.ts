import { Api, connect } from '@offcuff/client';
import { LIMITS } from '@offcuff/rules';
import { expect, onTestFinished, test } from 'vitest';
import { say, type Guest } from '../support/guest';
import { testServers } from '../support/test-server';
import { formOf, plain, postTo } from '../support/uploads';

const serve = testServers();

const stroke = (number: number) => ({
  kind: 'brush',
  radius: 20,
  points: Array.from({ length: 40 }, (_point, at) => ({ x: number + at / 7, y: 100 + at / 3 })),
});

async function addScene(gm: Guest, title: string, text = '') {
  await gm.do({ type: 'scene.create', title, text });
  const sceneId = (await gm.view()).records.find((record) => record.title === title).id;
  await gm.do({ type: 'map.blank', sceneId });
  return sceneId;
}

/** Our own client, which asks for protocol 2. */
async function browser(guest: Guest, open?: string[]) {
  const client = connect(new Api(guest.url), guest, undefined, open);
  onTestFinished(() => client.close());
  await expect.poll(() => client.status).toBe('live');
  return { client, records: () => [...client.replica.records.values()] };
}

const fogOf = async (guest: Guest) => (await guest.view()).records.find(({ type }) => type === 'fog');

test('a fog stroke is stored and sent as itself, and a released client still gets the whole fog', async () => {
  const server = await serve();
  const { gm, ana, ben, tableId } = await server.table();
  const sceneId = await addScene(gm, 'Crypt');
  await gm.do({ type: 'scene.show', sceneId });
  const [old, modern] = [await ben.tab(), await ana.tab({ auth: { token: ana.token, protocol: 2 } })];
  const { records } = await browser(ana);
  let seq = 0;
  for (let number = 0; number < 30; number++)
    ({ seq } = await gm.do({ type: 'fog.paint', sceneId, covers: true, area: stroke(number) }));

  const oneStroke = JSON.stringify(stroke(29)).length;
  expect(JSON.stringify(await modern.update(seq)).length).toBeLessThan(oneStroke + 250);
  expect(JSON.stringify((await server.real.commitAt(tableId, seq)).body).length).toBeLessThan(
    oneStroke + 400,
  );
  const fog = await fogOf(ana);
  expect(fog.patches).toHaveLength(30);
  expect(await old.update(seq)).toEqual({ seq, entries: [], put: [fog] });
  await expect.poll(records).toContainEqual(fog);
  await server.close();
  expect(await fogOf(ana.at(await serve()))).toEqual(fog);
});

test('both kinds of undo reach back through stored differences, after a restart', async () => {
  const server = await serve();
  const table = await server.table();
  const sceneId = await addScene(table.gm, 'Crypt');
  const shown = await table.gm.do({ type: 'scene.show', sceneId });
  const painted = [];
  for (let number = 0; number < 5; number++)
    painted.push(await table.gm.do({ type: 'fog.paint', sceneId, covers: true, area: stroke(number) }));
  await server.close();

  const gm = table.gm.at(await serve());
  const strokes = async () => (await fogOf(gm)).patches.map(({ area }) => area.points[0].x);
  const undone = await gm.do({ type: 'map.undo', commitSeq: painted[2].seq });
  expect(await strokes()).toEqual([0, 1, 3, 4]);
  await gm.do({ type: 'entry.undo', entryId: shown.entries[0].id });
  await gm.do({ type: 'map.undo', commitSeq: undone.seq });
  expect(await strokes()).toEqual([0, 1, 2, 3, 4]);
});

test('a GM’s browser gets a list of scenes, and the contents of those that are open or shown', async () => {
  const server = await serve();
  const { gm } = await server.table();
  const [crypt, inn] = [await addScene(gm, 'Crypt', 'Cold.'), await addScene(gm, 'Inn', 'Warm.')];
  for (const [sceneId, title] of [
    [crypt, 'Bones'],
    [inn, 'Ale'],
  ])
    await gm.do({ type: 'card.add', sceneId, kind: 'note', title });
  const { client, records } = await browser(gm, []);
  const held = () =>
    records()
      .flatMap(({ type, title, text, partial }) =>
        type === 'card' ? title : type === 'scene' ? `${title}: ${partial ? '…' : text}` : [],
      )
      .sort();
  expect(held()).toEqual(['Crypt: …', 'Inn: …']);

  client.open([crypt]);
  await expect.poll(held).toEqual(['Bones', 'Crypt: Cold.', 'Inn: …']);
  await gm.do({ type: 'stage.write', recordId: inn, key: 'text', text: 'Hot.' });
  await gm.do({ type: 'scene.show', sceneId: inn });
  await expect.poll(held).toEqual(['Ale', 'Bones', 'Crypt: Cold.', 'Inn: Hot.']);
  client.open([]);
  await expect.poll(held).toEqual(['Ale', 'Crypt: …', 'Inn: Hot.']);
  expect((await browser(gm)).records()).toEqual((await gm.view()).records);
});

test('opening a scene gives a player nothing that is kept from them, and nonsense opens nothing', async () => {
  const { gm, ana } = await (await serve()).table();
  const sceneId = await addScene(gm, 'Crypt', 'The lich waits.');
  const tab = await ana.tab({ auth: { token: ana.token, protocol: 2, open: 7 } });
  tab.socket.emit('open', [sceneId, 'scene', '*']);
  expect(await tab.heard('opened')).toEqual({ seq: 5 });
  expect(ana.received.join()).not.toContain('lich');
});

test('a snapshot writes only the records that have changed since the last', async () => {
  const server = await serve();
  const { gm, tableId } = await server.table();
  const [crypt, inn] = [await addScene(gm, 'Crypt'), await addScene(gm, 'Inn')];
  const written = [];
  server.faults.saveSnapshot = (id, changes) =>
    server.real.saveSnapshot(id, changes).then(() => void written.push(changes));
  async function playUntil(seq: number) {
    while ((await gm.do(say('Hello'))).seq < seq);
    await expect.poll(() => written.at(-1)?.seq).toBe(seq);
  }
  await playUntil(200);
  await gm.do({ type: 'stage.write', recordId: crypt, key: 'text', text: 'Cold.' });
  await gm.do({ type: 'scene.delete', sceneId: inn });
  await playUntil(400);
  expect(written[1].records.map(({ record }) => record.id)).toEqual([crypt]);
  expect(written[1].removed.sort()).toEqual([inn, `map:${inn}`].sort());

  // A slower process is only now writing the first snapshot.
  await server.real.saveSnapshot(tableId, written[0]);
  const before = await gm.view();
  await server.close();
  expect(await gm.at(await serve()).view()).toEqual(before);
});

test('snapshots are saved one at a time, while play goes on', async () => {
  const server = await serve();
  const [one, other] = [await server.table(), await server.table()];
  const begun = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  server.faults.saveSnapshot = async (id, changes) => {
    begun.push(id);
    await held;
    await server.real.saveSnapshot(id, changes);
  };
  for (const { gm } of [one, other]) while ((await gm.do(say('Hello'))).seq < 202);
  expect(begun).toEqual([one.tableId]);

  release();
  await expect.poll(async () => (await server.real.loadSnapshot(other.tableId))?.seq).toBe(200);
});

test('a table opens as it was when its server died half way through a snapshot', async () => {
  const server = await serve();
  const { gm, tableId } = await server.table();
  const sceneId = await addScene(gm, 'Crypt', 'word '.repeat(200));
  const write = (text: string) =>
    gm.do({ type: 'stage.write', recordId: sceneId, key: 'text', text: text + 'word '.repeat(200) });
  await write('One ');
  const { seq } = await write('One two ');
  const record = (await gm.view()).records.find(({ id }) => id === sceneId);
  await write('One two three ');
  await server.database.prisma.snapshot.create({ data: { tableId, seq: 0 } });
  await server.database.prisma.snapshotRecord.create({
    data: { tableId, id: sceneId, seq, place: 4e6, bytes: 1, record },
  });
  const before = await gm.view();
  await server.close();
  expect(await gm.at(await serve()).view()).toEqual(before);
});

test('an image is freed once nothing shows it, no undo could bring it back, and it is not new', async () => {
  const server = await serve();
  const { gm, tableId } = await server.table();
  const upload = async (color: string) =>
    (await postTo(gm, 'pictures', { body: formOf(await plain(color).png().toBuffer(), 'a.png') })).body
      .imageId;
  const [shown, deleted, abandoned, fresh] = [
    await upload('red'),
    await upload('blue'),
    await upload('teal'),
    await upload('gold'),
  ];
  const [crypt, inn] = [await addScene(gm, 'Crypt'), await addScene(gm, 'Inn')];
  await gm.do({ type: 'scene.setPicture', sceneId: crypt, picture: shown });
  await gm.do({ type: 'scene.setPicture', sceneId: inn, picture: deleted });
  const { seq } = await gm.do({ type: 'scene.delete', sceneId: inn });
  const { pool, prisma } = server.database;
  const dated = (ids: string[], time: number) =>
    prisma.image.updateMany({ where: { tableId, id: { in: ids } }, data: { createdAt: new Date(time) } });
  await dated([shown, deleted, abandoned], 0);
  await dated([fresh], server.clock.now());
  const kept = async () => (await server.real.assetIds(tableId)).sort();

  server.clock.advance(60_000);
  await expect.poll(kept).toEqual([shown, deleted, fresh].sort());
  await server.close();

  await pool.query(
    `INSERT INTO commits (table_id, seq, command_key, at, format, body)
     SELECT $1, seq, seq, now(), 1, '{"changes":[]}' FROM generate_series($2::int + 1, $2::int + $3) AS seq`,
    [tableId, seq, LIMITS.undoReach],
  );
  const later = await serve();
  await gm.at(later).view();
  later.clock.advance(60_000);
  await expect.poll(kept, { timeout: 20_000 }).toEqual([shown, fresh].sort());
});
