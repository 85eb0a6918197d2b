import { join } from 'node:path';
import { editToSend, type PageHistory, type PageListing, type PageText } from '@offcuff/table';
import { unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../apps/server/src/backup/restore';
import { backUpDuringPlay } from '../../apps/server/src/backup/take';
import { readMigrations } from '../../apps/server/src/store/database/migrate';
import { testDatabase } from '../../apps/server/src/testing/database';
import { exported, imported, offer, textOf } from '../support/archives';
import type { Guest } from '../support/guest';
import { temporaryFolder } from '../support/temporary-folder';
import { startServer, testServers } from '../support/test-server';
import { call, formOf, plain, postTo } from '../support/uploads';

const serve = testServers();

async function list(guest: Guest, q = ''): Promise<PageListing[]> {
  return (await guest.request<{ pages: PageListing[] }>(`/pages?q=${encodeURIComponent(q)}`)).body.pages;
}

const titles = async (guest: Guest, q = '') => (await list(guest, q)).map(({ title }) => title);
const read = async (guest: Guest, pageId: string, query = '') =>
  (await guest.request<PageText>(`/pages/${pageId}${query}`)).body.text;
const write = (guest: Guest, pageId: string, text: string, more = {}) =>
  guest.do({ type: 'page.write', pageId, text, ...more });
const backlinks = async (guest: Guest, pageId: string) =>
  (await guest.request<{ pages: PageListing[] }>(`/pages/${pageId}/backlinks`)).body.pages.map(
    ({ title }) => title,
  );

async function create(guest: Guest, title: string, text: string, more = {}): Promise<string> {
  await guest.do({ type: 'page.create', title, text, ...more });
  return (await list(guest)).at(-1)?.id ?? '';
}

/** Every version that someone may read, newest first. */
async function versions(guest: Guest, pageId: string): Promise<string[]> {
  const { body } = await guest.request<PageHistory>(`/pages/${pageId}/versions`);
  return Promise.all(body.versions.map(({ edition }) => read(guest, pageId, `?edition=${edition}`)));
}

test('a page is for the GM, the table or chosen players, and for spectators only if the GM allows it', async () => {
  const { gm, ana, ben, spectator } = await (await serve()).table();
  const plans = await create(gm, 'Plans', 'Doom');
  await create(gm, 'Loot', 'Rope', { readers: 'table', folder: ' Party / Gear/' });
  await create(gm, 'Dream', 'A tower', { readers: [ben.seatId] });
  await create(ana, 'Diary', 'Dear diary');
  expect(await Promise.all([gm, ana, ben, spectator].map((one) => titles(one)))).toEqual([
    ['Plans', 'Loot', 'Dream', 'Diary'],
    ['Loot', 'Diary'],
    ['Loot', 'Dream'],
    [],
  ]);
  await gm.do({ type: 'table.set', group: 'settings', key: 'galleryJournal', value: true });
  expect(await list(spectator)).toMatchObject([{ title: 'Loot', folder: 'Party/Gear' }]);
  const [kept, gone] = [await ana.request(`/pages/${plans}`), await ana.request('/pages/none')];
  expect([kept.status, kept.body]).toEqual([404, gone.body]);
  expect((await gm.request(`/pages?as=${ben.seatId}`)).body).toEqual((await ben.request('/pages')).body);
  expect((await ana.request(`/pages?as=${ben.seatId}`)).status).toBe(403);
  expect(JSON.stringify([await gm.view(), (await gm.tab()).all('snapshot')])).not.toContain('Doom');
});

test('twin tables that differ only in secrets answer a player and a spectator alike', async () => {
  async function evening(word: string, isBusy: boolean): Promise<string[]> {
    const { gm, ana, spectator } = await (await serve()).table();
    await gm.do({ type: 'table.set', group: 'settings', key: 'galleryJournal', value: true });
    const tabs = [await ana.tab(), await spectator.tab()];
    const inn = await create(gm, 'Inn', `Once ${word}`);
    await write(gm, inn, 'Warm beds', { apart: true });
    await gm.do({ type: 'page.set', pageId: inn, readers: 'table' });
    await create(gm, `Lair of ${word}`, isBusy ? `${word} sleeps at the [[Inn]]` : word);
    const secret = isBusy ? `%%${word} at the [[Inn]]%%\n\n> [!secret]\n> ${word}\n\n` : '';
    const loot = await create(gm, 'Loot', `Found at [[Lair of ${word}|the mill]].\n\n${secret}- A ring`, {
      readers: 'table',
    });
    await write(gm, loot, `${await read(gm, loot)}${isBusy ? ` %%more ${word}%%` : ''}`, { apart: true });
    await write(ana, loot, `${await read(ana, loot)}\n- Rope`);
    await gm.do({ type: 'page.show', pageId: loot });
    expect(await read(gm, loot)).toContain(`[[Lair of ${word}|the mill]].\n\n${secret}- A ring`);
    expect(await backlinks(gm, inn)).toEqual(isBusy ? [`Lair of ${word}`, 'Loot'] : []);

    const answers: unknown[] = [];
    for (const guest of [ana, spectator]) {
      for (const q of ['', 'vampire', 'lich', 'lair', 'inn', 'mill', 'ring rope'])
        answers.push(await list(guest, q));
      for (const pageId of [inn, loot])
        answers.push(
          await versions(guest, pageId),
          await backlinks(guest, pageId),
          (await guest.request(`/pages/${pageId}`)).body,
        );
    }
    for (const tab of tabs) await tab.flush();
    answers.push(tabs.map((tab) => tab.all('update')));
    const ids = [inn, loot, gm.seatId, ana.seatId];
    return answers.map((answer) =>
      JSON.stringify(answer, (key, value) =>
        key === 'at' ? 0 : ids.includes(value) ? ids.indexOf(value) : value,
      ),
    );
  }
  const [one, other] = [await evening('vampire', true), await evening('lich', false)];
  expect(one).toEqual(other);
  expect(one.join()).toContain('Found at the mill.\\n\\n- A ring\\n- Rope');
  expect(one.join()).not.toMatch(/vampire|Lair/);
});

test('a search finds words in any order, without case or accents, and follows edits, renames and the bin', async () => {
  const { gm } = await (await serve()).table();
  const road = await create(gm, 'Road', '---\naliases: [The Way]\n---\nÉlan met a **dragon** at the 古い塔.');
  await create(gm, 'Dragon', 'It sleeps by [[the way|a path]].');
  expect(await list(gm, 'DRAGON')).toMatchObject([
    { title: 'Dragon' },
    { title: 'Road', excerpt: expect.stringContaining('met a dragon at') },
  ]);
  expect(
    await Promise.all(
      ['drag elan', '"met a"', '"a met"', '古い', '%', 'road sleeps'].map((q) => titles(gm, q)),
    ),
  ).toEqual([['Road'], ['Road'], [], ['Road'], [], []]);
  expect(await backlinks(gm, road)).toEqual(['Dragon']);
  await create(gm, 'Map', 'See [the road](Road.md).');
  await write(gm, road, 'Empty now');
  await gm.do({ type: 'page.set', pageId: road, title: 'Highway' });
  expect([await titles(gm, 'elan'), await titles(gm, 'highway'), await backlinks(gm, road)]).toEqual([
    [],
    ['Highway'],
    ['Map'],
  ]);
  await gm.do({ type: 'page.set', pageId: road, deleted: true });
  expect([await titles(gm, 'empty'), await read(gm, road)]).toEqual([[], 'Empty now']);
});

test('a full page of Chinese can be edited by two at once, and replaced whole', async () => {
  const { gm, ana } = await (await serve()).table();
  const base = `😀${'龍'.repeat(98)}\n`.repeat(1_999) + '終';
  const pageId = await create(gm, 'Long', base, { readers: 'table' });
  const save = (guest: Guest, from: string, text: string) =>
    guest.do({ type: 'page.write', pageId, ...editToSend(from, text) });
  await save(gm, base, base.replace('😀', '😁'));
  await save(ana, base, `${base}\n虎`);
  const both = `${base.replace('😀', '😁')}\n虎`;
  expect(await read(gm, pageId)).toBe(both);
  const other = '虎'.repeat(200_000);
  await save(ana, both, other);
  expect((await versions(ana, pageId)).slice(0, 2)).toEqual([other, both]);
});

test('edits from one starting text are merged, and earlier versions can be brought back', async () => {
  const { gm, ana, ben } = await (await serve()).table();
  const pageId = await create(gm, 'Loot', '10 gold %%fake%%\nRope', { readers: 'table' });
  const base = await read(ana, pageId);
  await write(ana, pageId, '12 gold\nRope', { base });
  await write(ben, pageId, '7 gold\nRope\nLamp', { base });
  expect(await versions(ana, pageId)).toEqual(['12 gold\n7 gold\nRope\nLamp', '12 gold\nRope', base]);
  await write(ben, pageId, base, { apart: true });
  expect([await read(ana, pageId), (await versions(ana, pageId)).length]).toEqual([base, 4]);
  expect(await read(gm, pageId)).toContain('%%fake%%');
  await gm.do({ type: 'page.set', pageId, locked: true });
  await expect(write(ana, pageId, 'Mine')).rejects.toThrow('can be read, but not changed');
  await expect(write(gm, pageId, 'x'.repeat(200_001))).rejects.toThrow('200,000');
});

test('a picture in a secret passage is not served to a player, even one who types its name', async () => {
  const { gm, ana } = await (await serve()).table();
  const body = formOf(await plain('red').png().toBuffer(), 'face.png');
  const { imageId } = (await postTo<{ imageId: string }>(gm, 'pictures', { body })).body;
  const pageId = await create(gm, 'Inn', '%%![[face.png]]%%', {
    readers: 'table',
    pictures: [{ name: 'face.png', imageId }],
  });
  const status = async () => (await call(ana, `images/${imageId}`)).status;
  await write(ana, pageId, '![[face.png]]');
  expect(await status()).toBe(404);
  await write(gm, pageId, `${await read(gm, pageId)}\nA typo mended`);
  expect(await status()).toBe(404);
  await write(gm, pageId, 'Look: ![[face.png]]');
  expect(await status()).toBe(200);
});

test('pages and their versions outlast an export and a backup, and a text that nothing uses is freed', async () => {
  const server = await serve();
  const { gm, ana, tableId } = await server.table();
  const pageId = await create(gm, 'Loot', 'Draft', { readers: 'table' });
  await write(gm, pageId, 'Draft 🧙‍♀️ %%fake%%');
  await write(ana, pageId, 'Draft 🧙‍♀️\nRope');
  const expected = await versions(gm, pageId);
  expect(expected).toHaveLength(2);

  const zip = await exported(gm);
  expect(await versions(await imported(server.url, zip), pageId)).toEqual(expected);
  const files = unzipSync(zip);
  const changed = Buffer.from(textOf(files, 'texts.jsonl').replace('Rope', 'Gold'));
  expect(
    (await offer(server.url, zipSync({ ...files, 'texts.jsonl': changed }))).body.error?.message,
  ).toContain('texts.jsonl, line 2');

  const [file, target] = [join(await temporaryFolder(), 'backup'), await testDatabase()];
  onTestFinished(() => target.close());
  await backUpDuringPlay(server.database.pool, file);
  await restoreBackup(target.pool, file, { migrations: readMigrations(), replacing: Infinity });
  expect(await versions(gm.at(await startServer(target)), pageId)).toEqual(expected);

  const stored = async () => (await server.real.textsSavedBefore(tableId, Date.UTC(2100, 0))).length;
  expect(await stored()).toBe(3);
  await gm.tab();
  await expect.poll(() => (server.clock.advance(30 * 60_000), stored())).toBe(2);
  expect(await versions(gm, pageId)).toEqual(expected);
});

test('emptying the bin spares a picture that an undo can bring back', async () => {
  const server = await serve();
  const { gm } = await server.table();
  const idOf = async (type: string) => (await gm.view()).records.find((one) => one.type === type)?.id;
  const body = formOf(await plain('red').png().toBuffer(), 'face.png');
  const { imageId } = (await postTo<{ imageId: string }>(gm, 'pictures', { body })).body;
  await gm.do({ type: 'scene.create', title: 'Inn' });
  const sceneId = await idOf('scene');
  await gm.do({ type: 'card.add', sceneId, kind: 'handout', title: 'A face', picture: imageId });
  const cardId = await idOf('card');
  await gm.do({ type: 'page.fromCard', cardId });
  const [deletion] = (await gm.do({ type: 'card.delete', cardId })).entries;
  const pageIds = (await list(gm)).map(({ id }) => id);
  server.clock.advance(60_000);
  await gm.do({ type: 'page.setAll', pageIds, deleted: true });
  await gm.do({ type: 'page.purge', pageIds });
  await gm.do({ type: 'entry.undo', entryId: deletion?.id });
  expect((await call(gm, `images/${imageId}`)).status).toBe(200);
});

test('a page is shown to the spectators who may read it, for as long as they may', async () => {
  const { gm, ana, spectator } = await (await serve()).table();
  const allow = (value: boolean) =>
    gm.do({ type: 'table.set', group: 'settings', key: 'galleryJournal', value });
  const show = async (title: string, readers: unknown) =>
    gm.do({ type: 'page.show', pageId: await create(gm, title, 'Words', { readers }) });
  const shown = async (guest: Guest) =>
    (await guest.log()).flatMap(({ text }) => /showed the page (\w+)/.exec(text)?.[1] ?? []);
  await show('Early', 'table');
  await allow(true);
  await show('Map', 'table');
  await show('Dream', [ana.seatId]);
  expect([await shown(ana), await shown(spectator)]).toEqual([['Early', 'Map', 'Dream'], ['Map']]);
  await allow(false);
  expect([await shown(ana), await shown(spectator)]).toEqual([['Early', 'Map', 'Dream'], []]);
});
