import type { ImportedNotes, PageHistory, PageListing, PageText } from '@offcuff/table';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import type { Guest } from '../support/guest';
import { testServers } from '../support/test-server';
import { call, formOf, plain, postTo, refusal, uploadByHand } from '../support/uploads';

type Vault = Record<string, string | Uint8Array>;

const serve = testServers();
const [RED, BLUE] = [await plain('red', 30).png().toBuffer(), await plain('blue', 50).png().toBuffer()];

function zipOf(files: Vault, level: 0 | 6 = 6): Buffer {
  const entries = Object.entries(files).map(([path, one]) => [
    path,
    typeof one === 'string' ? strToU8(one) : one,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

/** Changes the first file's line in a zip's list of files. */
function patched(zip: Buffer, change: (listing: Buffer) => unknown): Buffer {
  change(zip.subarray(zip.indexOf('PK\x01\x02')));
  return zip;
}

const many = (count: number, ending: string): Vault =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.${ending}`, '']));
const send = (guest: Guest, file: Buffer | string, name = 'Vault.zip') =>
  postTo<ImportedNotes>(guest, 'notes', { body: formOf(file, name) });
const bring = async (guest: Guest, files: Vault) => (await send(guest, zipOf(files))).body;
const pathOf = ({ folder, title }: PageListing) => (folder ? `${folder}/${title}` : title);
const list = async (guest: Guest) => (await guest.request<{ pages: PageListing[] }>('/pages')).body.pages;
const idOf = async (guest: Guest, path: string) =>
  (await list(guest)).find((page) => pathOf(page) === path)?.id;
const read = async (guest: Guest, pageId = '', query = '') =>
  (await guest.request<PageText>(`/pages/${pageId}${query}`)).body.text;
const reasons = ({ skipped }: ImportedNotes) =>
  Object.fromEntries(skipped.map(({ file, reason }) => [file, reason]));
const exported = async (guest: Guest) => Buffer.from(await (await call(guest, 'notes.zip')).arrayBuffer());
const records = async (guest: Guest) => (await guest.view()).records.filter((one) => one.type === 'page');

async function journalOf(guest: Guest): Promise<Record<string, string>> {
  const pages = await list(guest);
  return Object.fromEntries(
    await Promise.all(pages.map(async (page) => [pathOf(page), await read(guest, page.id)])),
  );
}

/** Each picture that a page shows, told by its width. */
async function widths(guest: Guest): Promise<Record<string, number>> {
  const found: Record<string, number> = {};
  for (const page of await records(guest))
    for (const { name, imageId } of page.pictures) {
      const image = await (await call(guest, `images/${imageId}`)).arrayBuffer();
      found[`${pathOf(page)} ${name}`] = (await sharp(image).metadata()).width;
    }
  return found;
}

test('a vault comes in with its folders, aliases and pictures, as the GM’s alone', async () => {
  const { gm, ana } = await (await serve()).table();
  const inn =
    '--- \naliases: [The Boar]\n---\n![[map.png|300]] ![](../art/a%20b.png) [[Café]] <script>x()</script>';
  const far = '![[map.png]] ![](https://example.invalid/far.png) ![[gone.png]] ![[torn.png]]';
  const { status, body } = await send(
    gm,
    zipOf({
      'Vault/Places/Inn.md': inn,
      'Vault/People/Inn.md': far,
      'Vault/Cafe\u0301.md': '[[The Boar]]',
      'Vault\\Places\\Empty.MD': '',
      'Vault/Map.PNG': RED,
      'Vault/People/map.png': BLUE,
      'Vault/art/a b.png': BLUE,
      'Vault/art/spare.png': RED,
      'Vault/art/torn.png': RED.subarray(0, 40),
      'Vault/.obsidian/app.json': '{}',
      'Vault/.obsidian/plugins/one/README.md': 'A plug-in',
      'Vault/.trash/Old.md': 'Old',
      'Vault/scripts/roll.js': 'roll()',
      '.DS_Store': 'x',
      '__MACOSX/Vault/._Cafe\u0301.md': 'x',
    }),
  );
  expect([status, body]).toMatchObject([201, { pages: 4, pictures: 3, added: 4, updated: [] }]);
  expect(reasons(body)).toEqual({
    'Vault/.obsidian/': expect.stringContaining('hidden folder'),
    'Vault/.trash/': expect.stringContaining('hidden folder'),
    'Vault/scripts/roll.js': 'It is neither Markdown nor a picture.',
    'Vault/art/spare.png': 'No page shows this picture.',
    'Vault/art/torn.png': expect.stringContaining('damaged'),
    'gone.png': expect.stringContaining('not among the files'),
  });
  expect(await journalOf(gm)).toEqual({
    'Places/Inn': inn,
    'People/Inn': far,
    Café: '[[The Boar]]',
    'Places/Empty': '',
  });
  expect(await widths(gm)).toEqual({
    'Places/Inn map.png': 30,
    'Places/Inn ../art/a b.png': 50,
    'People/Inn map.png': 50,
  });
  const backlinks = await gm.request(`/pages/${await idOf(gm, 'Places/Inn')}/backlinks`);
  expect(backlinks.body).toMatchObject({ pages: [{ title: 'Café' }] });
  expect([await list(ana), await records(ana)]).toEqual([[], []]);
  expect(JSON.stringify(await gm.log())).toContain('Gwen imported 4 pages.');
  expect(JSON.stringify(await ana.log())).not.toContain('imported');
});

test('notes are read however they were saved, and one that cannot be is skipped and named', async () => {
  const { gm } = await (await serve()).table();
  const text = 'Le café de Zoé\nest fermé, déjà.';
  const report = await bring(gm, {
    'Marked.md': `\ufeff${text.replace('\n', '\r\n')}\r\n`,
    'Wide.md': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'Western.md': Buffer.from(text, 'latin1'),
    'Stray.md': `${text}\0`,
    'Full.md': '🎲'.repeat(200_000),
    'Binary.md': RED,
    'Long.md': 'a'.repeat(200_001),
    'Bomb.md': new Uint8Array(5e6),
    '.md': 'No name',
    [`${'n'.repeat(201)}.md`]: 'A long name',
  });
  expect(reasons(report)).toEqual({
    'Binary.md': 'It is not text.',
    'Long.md': 'A page can be at most 200,000 characters.',
    'Bomb.md': 'A page can be at most 200,000 characters.',
    '.md': 'A page’s name cannot be empty.',
    [`${'n'.repeat(201)}.md`]: 'A page’s name can be at most 200 characters.',
  });
  // A Mac leaves out the flag that says a name is UTF-8.
  await send(
    gm,
    patched(zipOf({ 'Zoé.md': text }), (listing) => listing.writeUInt16LE(0, 8)),
  );
  expect((await send(gm, text, 'Seul à seul.md')).body).toMatchObject({ pages: 1, pictures: 0, skipped: [] });
  const { Full: full, ...others } = await journalOf(gm);
  expect(full).toHaveLength(400_000);
  expect(others).toEqual({
    Marked: text,
    Wide: text,
    Western: text,
    Stray: text,
    Zoé: text,
    'Seul à seul': text,
  });
});

test('importing again updates, keeps readers and the earlier text, and leaves the rest alone', async () => {
  const { gm, ana } = await (await serve()).table();
  await ana.do({ type: 'page.create', title: 'Diary', text: 'Mine' });
  await bring(gm, {
    'A/Town/Inn.md': 'Beds',
    'A/Town/Mill.md': '![[m.png]]',
    'A/Diary.md': 'Doom',
    'A/m.png': RED,
  });
  const [inn, mill] = [await idOf(gm, 'Town/Inn'), await idOf(gm, 'Town/Mill')];
  await gm.do({ type: 'page.set', pageId: inn, title: 'The Boar', readers: 'table' });
  await gm.do({ type: 'page.write', pageId: mill, text: 'Burnt ![[m.png]]' });

  const again = {
    'B/Town/Inn.md': 'Soft beds',
    'B/Town/Mill.md': '![[m.png]]',
    'B/Diary.md': 'Doom',
    'B/m.png': RED,
  };
  expect(await bring(gm, again)).toMatchObject({ pages: 3, added: 0, updated: ['Town/The Boar'] });
  expect(await journalOf(ana)).toEqual({ Diary: 'Mine', 'Town/The Boar': 'Soft beds' });
  const { versions } = (await gm.request<PageHistory>(`/pages/${inn}/versions`)).body;
  expect(await read(gm, inn, `?edition=${versions[1]?.edition}`)).toBe('Beds');

  expect(await bring(gm, { ...again, 'B/m.png': BLUE })).toMatchObject({ added: 0, updated: ['Town/Mill'] });
  expect([await read(gm, mill), await widths(gm)]).toEqual(['Burnt ![[m.png]]', { 'Town/Mill m.png': 50 }]);

  expect((await send(gm, 'No beds', 'Inn.md')).body).toMatchObject({ added: 0, updated: ['Town/The Boar'] });
  expect(await bring(gm, { 'Town/Inn.md': 'One bed', 'Town/Well.md': 'Deep' })).toMatchObject({ added: 1 });
  expect(await journalOf(gm)).toMatchObject({ 'Town/The Boar': 'One bed', 'Town/Well': 'Deep' });

  await gm.do({ type: 'page.set', pageId: inn, deleted: true });
  expect((await send(gm, 'One bed', 'Inn.md')).body).toMatchObject({ added: 1 });
  expect([await read(gm, inn), await journalOf(ana)]).toEqual(['One bed', { Diary: 'Mine' }]);
  expect(await records(gm)).toHaveLength(5);
});

test('a second adventure with a file of the same name does not overwrite the first', async () => {
  const { gm } = await (await serve()).table();
  await bring(gm, { 'Crypt/Intro.md': 'Bones', 'Crypt/Tomb.md': 'Dust' });
  await bring(gm, { 'Tower/Intro.md': 'Stairs', 'Tower/Roof.md': 'Wind' });
  await bring(gm, { 'Tower/Intro.md': 'Steps', 'Tower/Roof.md': 'Wind' });
  expect(await journalOf(gm)).toEqual({
    Intro: 'Bones',
    Tomb: 'Dust',
    'Tower/Intro': 'Steps',
    'Tower/Roof': 'Wind',
  });
});

test('a bad zip is refused by name, and nothing of it is kept', async () => {
  const server = await serve();
  const { gm } = await server.table();
  const good = { 'Good.md': 'Good ![[a.png]]', 'a.png': RED };
  const flipped = zipOf({ ...good, 'Last.md': 'The very end' }, 0);
  flipped.write('X', flipped.indexOf('The very end'));
  const claiming = (bytes: number) =>
    patched(zipOf({ 'Big.md': 'a'.repeat(1e6), ...good }), (listing) => listing.writeUInt32LE(bytes, 24));
  const { seq } = await gm.view();
  for (const [zip, words] of [
    [zipOf(good).subarray(0, 90), 'cut short'],
    [flipped, 'Last.md does not match its checksum'],
    [zipOf({ ...good, '../Out.md': 'x' }), 'leads outside it: ../Out.md'],
    [zipOf({ ...good, 'a\\..\\..\\Out.md': 'x' }), 'leads outside it: a/../../Out.md'],
    [zipOf({ ...good, 'C:\\Out.md': 'x' }), 'leads outside it: C:/Out.md'],
    [claiming(501e6), '500 MB'],
    [claiming(10), 'Big.md cannot be unpacked'],
    [patched(zipOf(good), (listing) => listing.writeUInt16LE(1, 8)), 'password'],
    [zipOf({ ...good, ...many(10_000, 'js') }, 0), '10,000 files'],
    [zipOf(many(5_001, 'md'), 0), '5,000 pages'],
    [zipOf({ 'a.png': RED }), 'no Markdown files'],
  ] as const) {
    const answer = await send(gm, zip);
    expect.soft(answer).toMatchObject({ body: { error: { message: expect.stringContaining(words) } } });
    expect.soft(JSON.stringify(answer.body)).toContain('Nothing was imported from Vault.zip.');
  }
  expect(await send(gm, RED, 'a.png')).toMatchObject(refusal(400, 'Send a Markdown file'));
  expect([(await gm.view()).seq, await server.real.assetIds(gm.tableId)]).toEqual([seq, []]);
});

test('an import that fails at its commit removes what it stored, and only that', async () => {
  const server = await serve();
  const { gm } = await server.table();
  const first = { 'Kept.md': '![[a.png]]', 'a.png': RED };
  await bring(gm, first);
  const stored = async () => [
    await server.real.assetIds(gm.tableId),
    await server.real.textsSavedBefore(gm.tableId, server.clock.now() + 1e6),
  ];
  const before = await stored();
  server.faults.append = () => Promise.reject(new Error('The database is away.'));
  const { status } = await send(gm, zipOf({ ...first, 'New.md': '![[b.png]]', 'b.png': BLUE }));
  delete server.faults.append;
  expect(status).toBeGreaterThanOrEqual(500);
  expect([await stored(), await journalOf(gm)]).toEqual([before, { Kept: '![[a.png]]' }]);
});

test('notes in pieces are one commit, made once, and only for a GM', async () => {
  const { gm, ana } = await (await serve()).table();
  const zip = zipOf(many(300, 'md'));
  const offer = { kind: 'notes', name: 'Vault.zip', bytes: zip.length };
  expect((await uploadByHand(ana.url, ana.token).begin(offer)).status).toBe(403);
  const [upload, { seq }] = [uploadByHand(gm.url, gm.token), await gm.view()];
  await upload.begin(offer);
  await upload.piece(0, zip);
  for (const { body } of [await upload.finish(), await upload.finish()])
    expect(body.answer).toMatchObject({ pages: 300, added: 300 });
  expect([(await gm.view()).seq, (await list(gm)).length]).toEqual([seq + 1, 300]);
});

test('an export has safe names, and gives the same journal here or at another table', async () => {
  const server = await serve();
  const [{ gm, ana }, other] = [await server.table(), await server.table()];
  await bring(gm, {
    'Lore/A.md': '![[m.png]]',
    'Lore/m.png': RED,
    'B.md': '![[m.png]] ![](../x/m.png)',
    'm.png': BLUE,
  });
  for (const [title, folder] of [
    ['Who? Me: yes.', '../.up'],
    ['CON', 'lore'],
    ['a', 'Lore'],
    ['A/B', ''],
    ['竜'.repeat(200), ''],
  ])
    await gm.do({ type: 'page.create', title, folder, text: `On ${title}` });
  await ana.do({ type: 'page.create', title: 'Diary', text: 'Mine' });
  const zip = await exported(gm);
  const files = unzipSync(zip);
  expect(Object.keys(files).map((path) => path.replace('Friday journal/', ''))).toEqual([
    'Lore/A.md',
    'Lore/m.png',
    'B.md',
    'm.png',
    'x/m.png',
    'Untitled/up/Who- Me- yes.md',
    'lore 2/CON-.md',
    'Lore/a 2.md',
    'A-B.md',
    `${'竜'.repeat(40)}.md`,
    'Diary.md',
    '.offcuff-notes.json',
  ]);

  expect((await send(other.gm, zip)).body).toMatchObject({ added: 8, skipped: [] });
  expect([await journalOf(other.gm), await widths(other.gm)]).toEqual([
    await journalOf(gm),
    await widths(gm),
  ]);
  expect((await send(other.gm, zip)).body).toMatchObject({ added: 0, updated: [] });

  await gm.do({ type: 'page.write', pageId: await idOf(gm, 'Lore/a'), text: 'Since' });
  expect((await send(gm, zip)).body).toMatchObject({ pages: 8, added: 0, updated: [], skipped: [] });
  const report = await bring(gm, {
    ...files,
    'Friday journal/A-B.md': 'New',
    'Friday journal/Diary.md': 'Forged',
  });
  expect(report).toMatchObject({
    added: 0,
    updated: ['A/B'],
    skipped: [{ file: 'Friday journal/Diary.md' }],
  });
  expect(await journalOf(gm)).toMatchObject({ 'A/B': 'New', 'Lore/a': 'Since', Diary: 'Mine' });
});

test('a player’s export holds only what they may read', async () => {
  const { gm, ana, spectator } = await (await serve()).table();
  const inn = 'Beds ![[a.png]] [[Doom|a rumour]]\n\n%%Trap ![[b.png]]%%';
  await bring(gm, { 'Inn.md': inn, 'Doom.md': 'Doom', 'a.png': RED, 'b.png': BLUE });
  const pageId = await idOf(gm, 'Inn');
  await gm.do({ type: 'page.set', pageId, readers: 'table' });
  await ana.do({ type: 'page.write', pageId, text: 'Beds ![[a.png]] a rumour ![[b.png]]' });
  const files = unzipSync(await exported(ana));
  expect(Object.keys(files).map((path) => path.split('/')[1])).toEqual([
    'Inn.md',
    'a.png',
    '.offcuff-notes.json',
  ]);
  const [text, , listed] = Object.values(files).map((one) => strFromU8(one));
  expect(text).toBe(`${await read(ana, pageId)}\n`);
  expect(`${text} ${listed}`).not.toMatch(/Doom|Trap/);
  expect(Object.keys(unzipSync(await exported(spectator)))).toEqual(['Friday journal/.offcuff-notes.json']);
});

test('an export names the pages that a recap or a card links to by id, for those who may read them', async () => {
  const { gm, ana } = await (await serve()).table();
  await bring(gm, { 'Old Inn.md': 'Beds', 'Doom.md': 'Doom' });
  const [inn, doom] = [await idOf(gm, 'Old Inn'), await idOf(gm, 'Doom')];
  await gm.do({ type: 'page.set', pageId: inn, readers: 'table' });
  const text = `[[${inn}|the inn]], [its yard](./${inn}), [[${doom}|a rumour]]`;
  await gm.do({ type: 'page.create', title: 'Recap', text, readers: 'table' });
  const recapIn = (zip: Buffer) => strFromU8(unzipSync(zip)['Friday journal/Recap.md']);
  const zip = await exported(gm);
  expect(recapIn(zip)).toBe('[[Old Inn|the inn]], [its yard](<Old%20Inn.md>), [[Doom|a rumour]]\n');
  expect(recapIn(await exported(ana))).toBe('[[Old Inn|the inn]], [its yard](<Old%20Inn.md>), a rumour\n');
  expect((await send(gm, zip)).body).toMatchObject({ added: 0, updated: [] });
});
