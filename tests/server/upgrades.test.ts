import { join } from 'node:path';
import { defineCommand, defineEntry, idField } from '@offcuff/rules';
import { FEATURES, defineFeature, defineRecord, pick } from '@offcuff/table';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { restoreBackup } from '../../apps/server/src/backup/restore';
import { backUpAtOnce } from '../../apps/server/src/backup/take';
import { readMigrations } from '../../apps/server/src/store/database/migrate';
import { testDatabase } from '../../apps/server/src/testing/database';
import { altered, exported, imported, offer } from '../support/archives';
import { say, type Guest } from '../support/guest';
import { temporaryFolder } from '../support/temporary-folder';
import { startServer, testServers } from '../support/test-server';
import { candle } from '../tiny-game/rules';

const serve = testServers();

/** A count that three releases each store under another name, in a smaller unit. */
const NAMES = ['pounds', 'shillings', 'pence'];
const UPGRADES = [
  ({ pounds, ...rest }) => ({ ...rest, shillings: pounds * 20 }),
  ({ shillings, ...rest }) => ({ ...rest, pence: shillings * 12 }),
];

/** The rules of release 1, 2 or 3: a record, an entry, a sheet and a board that all hold that count. */
function release(number: number) {
  const [name, upgrades] = [NAMES[number - 1], UPGRADES.slice(0, number - 1)];
  const money = z.object({ [name]: z.int() });
  const inUnits = (pounds: number) => upgrades.reduce((value, upgrade) => upgrade(value), { pounds });
  const purse = defineRecord({
    type: 'purse',
    schema: money.extend({ id: idField(), type: z.literal('purse') }),
    upgrades,
    project: (record) => pick(record, name),
  });
  const found = defineEntry({ kind: 'found', schema: money, upgrades, text: () => 'A purse is found.' });
  const find = defineCommand({
    type: 'purse.find',
    summary: '',
    who: 'gm',
    input: z.object({ pounds: z.int() }),
    run(play, { pounds }) {
      play.records.put(purse, { id: play.newId(), type: 'purse', ...inUnits(pounds) });
      play.log(found, inUnits(pounds));
    },
  });
  const lose = defineCommand({
    type: 'purse.lose',
    summary: '',
    who: 'gm',
    undo: 'action',
    input: z.object({}),
    run(play) {
      play.records.remove(play.records.all(purse)[0].id);
      play.note('A purse is lost.');
    },
  });
  const characters = {
    ...candle.characters,
    sheet: candle.characters.sheet.extend(money.shape),
    upgrades,
    build: (play, plan) => ({ ...candle.characters.build(play, plan), ...inUnits(plan.nerve) }),
  };
  const board = { ...candle.board, schema: money, upgrades, initial: inUnits(5) };
  return {
    systems: [{ ...candle, characters, board }],
    features: [...FEATURES, defineFeature({ records: [purse], entries: [found], commands: [find, lose] })],
  };
}

/** Every count that someone is sent, as “what unit: amount”. */
async function counts(guest: Guest) {
  const { records } = await guest.view();
  const holders = [...records.map((one) => ({ ...one, ...one.board })), ...(await guest.log())];
  return holders
    .flatMap((one) =>
      NAMES.filter((name) => name in one).map((name) => `${one.type ?? 'entry'} ${name}: ${one[name]}`),
    )
    .sort();
}

async function addBoth(gm: Guest, pounds: number) {
  await gm.do({ type: 'purse.find', pounds });
  await gm.do({ type: 'character.create', name: `Wick ${pounds}`, plan: { nerve: pounds } });
}

/** A table begun under release 1 with a pound in each place, and played on under release 2 with two more. */
async function oldTable(underFirst: (gm: Guest) => Promise<unknown> = async () => undefined) {
  const first = await serve({}, release(1));
  const { gm } = await first.table('candle');
  await addBoth(gm, 1);
  await underFirst(gm);
  await first.close();
  const second = await serve({}, release(2));
  await addBoth(gm.at(second), 2);
  return { gm: gm.at(second), server: second };
}

const TODAY = [
  'board pence: 1200',
  ...['character', 'entry', 'purse'].flatMap((what) => [`${what} pence: 240`, `${what} pence: 480`]),
];

test('records, sheets and entries are upgraded from a snapshot and from the commits after it', async () => {
  const { gm, server } = await oldTable(async (gm) => {
    for (let said = 0; said < 200; said++) await gm.do(say('Hello'));
  });
  expect((await server.real.loadSnapshot(gm.tableId)).records.map(({ record }) => record)).toContainEqual(
    expect.objectContaining({ type: 'purse', pounds: 1 }),
  );
  await server.close();
  expect(await counts(gm.at(await serve({}, release(3))))).toEqual(TODAY);
});

test('an undo puts back what an old commit removed, in today’s shape', async () => {
  const removals = [];
  const { gm: old, server } = await oldTable(async (gm) => {
    const characterId = (await gm.view()).records.find(({ type }) => type === 'character').id;
    removals.push(
      await gm.do({ type: 'purse.lose' }),
      await gm.do({ type: 'character.delete', characterId }),
    );
  });
  await server.close();
  const gm = old.at(await serve({}, release(3)));
  expect(await counts(gm)).toEqual(TODAY.filter((one) => !/^(character|purse).* 240$/.test(one)));
  for (const { entries } of removals) await gm.do({ type: 'entry.undo', entryId: entries[0].id });
  expect(await counts(gm)).toEqual(TODAY);
  expect(await counts(gm.at(await serve({}, release(3))))).toEqual(TODAY);
});

test('an undo reaches back through the differences that each release stored of a large record', async () => {
  const LONG = 'word '.repeat(200);
  const edits = [];
  async function editWick(gm: Guest, field: string, value: string) {
    const { id: characterId } = (await gm.view()).records.find(({ name }) => name === 'Wick 1');
    edits.push(await gm.do({ type: 'character.set', characterId, path: [field], value }));
    await gm.do(say('So that the next edit gets a line of its own'));
  }
  const { gm: old, server } = await oldTable(async (gm) => {
    await editWick(gm, 'notes', LONG);
    await editWick(gm, 'pronouns', 'they');
  });
  await editWick(old, 'notes', `${LONG}and more`);
  await editWick(old, 'gmNotes', 'A spy');
  await server.close();

  const gm = old.at(await serve({}, release(3)));
  await gm.do({ type: 'entry.undo', entryId: edits[1].entries[0].id });
  const wick = { name: 'Wick 1', pronouns: '', notes: `${LONG}and more`, gmNotes: 'A spy', pence: 240 };
  for (const one of [gm, gm.at(await serve({}, release(3)))])
    expect((await one.view()).records).toContainEqual(expect.objectContaining(wick));
});

test('an archive and a character file from each release are upgraded once, and only once', async () => {
  const kept = [];
  async function keep(gm: Guest) {
    const { id } = (await gm.view()).records.find(({ name }) => name === 'Wick 1');
    kept.push({ zip: await exported(gm), file: (await gm.request(`/characters/${id}/file`)).body });
  }
  await keep((await oldTable(keep)).gm);
  const { url } = await serve({}, release(3));
  const [first, second] = [await imported(url, kept[0].zip), await imported(url, kept[1].zip)];
  expect(await counts(first)).toEqual(TODAY.filter((one) => !one.endsWith('480')));
  expect(await counts(second)).toEqual(TODAY);
  expect(await counts(await imported(url, await exported(second)))).toEqual(TODAY);

  for (const { file } of kept) await first.do({ type: 'character.import', file });
  expect((await counts(first)).filter((one) => one.startsWith('character'))).toEqual(
    Array(3).fill('character pence: 240'),
  );
});

test('a backup is upgraded when its tables are opened', async () => {
  const { gm, server } = await oldTable();
  const file = join(await temporaryFolder(), 'backup');
  await backUpAtOnce(server.database.pool, file);
  const target = await testDatabase();
  onTestFinished(() => target.close());
  await restoreBackup(target.pool, file, { migrations: readMigrations(), replacing: 0 });
  expect(await counts(gm.at(await startServer(target, {}, release(3))))).toEqual(TODAY);
});

test('what a newer release stored, or a damaged version, is refused and not misread', async () => {
  const { gm, server } = await oldTable();
  const zip = await exported(gm);
  const older = await serve({}, release(1));
  expect((await offer(older.url, zip)).body.error.message).toContain('newer Offcuff');
  expect((await gm.at(older).request('')).body.error.message).toContain('newer Offcuff');
  const damaged = altered(zip, ({ records }) => (records.find(({ type }) => type === 'purse').version = 0.5));
  expect((await offer(server.url, damaged)).body.error.message).toContain('A version is a whole number');
});
