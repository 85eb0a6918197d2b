import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Api, upload } from '@offcuff/client';
import { LIMITS } from '@offcuff/rules';
import { DISCORD_TOPICS, diceId, type OpenedTable } from '@offcuff/table';
import Papa from 'papaparse';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../apps/server/src/backup/restore';
import { backUpDuringPlay } from '../../apps/server/src/backup/take';
import { verify } from '../../apps/server/src/cli/verify';
import { readMigrations } from '../../apps/server/src/store/database/migrate';
import { testDatabase } from '../../apps/server/src/testing/database';
import { AWKWARD } from '../../packages/rules/src/systems/custom/testing/awkward-game';
import { gameWith, presetGame } from '../../packages/rules/src/systems/custom/testing/custom-table';
import { closeTo } from '../../packages/rules/src/systems/custom/testing/enumerated';
import vectors from '../../packages/rules/src/systems/custom/testing/vectors.json';
import { altered, exported, imported, offer, type Json } from '../support/archives';
import { standInDiscord } from '../support/discord';
import { Guest, NEW_TABLE, request } from '../support/guest';
import { temporaryFolder } from '../support/temporary-folder';
import { startServer, testServers } from '../support/test-server';
import { call, refusal } from '../support/uploads';

const serve = testServers();
type Server = Awaited<ReturnType<typeof serve>>;

async function find(guest: Guest, type: string, name?: string): Promise<Json> {
  return (await guest.view()).records.find((one: Json) => one.type === type && (!name || one.name === name));
}

const gameAt = async (guest: Guest) => (await find(guest, 'definition')).game;
/** As text, because a matcher would pass over a field called `__proto__`. */
const sheetAt = async (guest: Guest) =>
  JSON.stringify(Object.entries((await find(guest, 'character', 'Mara')).values).sort());

/** A table at which Ana plays Mara. */
async function playing(server: Server, game: unknown, values = {}) {
  const table = await server.table('custom', game);
  await table.ana.do({ type: 'character.create', name: 'Mara', plan: { values } });
  const characterId = (await find(table.ana, 'character')).id;
  const rollOf = (roll: string, answers = {}, more = {}) => ({
    id: randomUUID(),
    type: 'roll.make',
    characterId,
    choice: { roll, values: answers },
    terms: {},
    ...more,
  });
  return { ...table, characterId, rollOf };
}

test.for(vectors)(
  '$game.name has its known odds, and its known outcomes for typed faces',
  async ({ game, cases }) => {
    const server = await serve();
    for (const { roll, values, odds, facesGiving } of cases) {
      const { body } = await request(server.url, 'api/odds', { kind: 'custom', game, roll, values });
      expect(body).toEqual({ outcomes: closeTo(odds) });

      const among = (isField: boolean) =>
        Object.fromEntries(
          Object.entries(values).filter(([key]) => game.fields.some(({ id }) => id === key) === isField),
        );
      const { ana, rollOf } = await playing(server, game, among(true));
      expect((await find(ana, 'character')).values).toMatchObject(among(true));
      for (const [outcome, faces] of Object.entries(facesGiving))
        expect((await ana.do(rollOf(roll, among(false), { faces }))).entries).toMatchObject([
          { outcome, typed: true },
        ]);
    }
  },
);

test('only the GM replaces the definition, and everyone is sent the new one', async () => {
  const { gm, ana, spectator } = await playing(await serve(), presetGame('two-dice'), { grit: 2 });
  const command = { id: randomUUID(), type: 'custom.define', game: presetGame('pool') };
  expect((await ana.post(command)).status).toBe(403);
  await gm.do(command);
  expect(await gameAt(spectator)).toEqual(command.game);
  expect((await find(ana, 'character')).values).toMatchObject({ grit: 2, force: 0 });
});

test('the API’s description has a definition’s shape, wherever one is sent', async () => {
  const { components, paths } = (await request<Json>((await serve()).url, 'api/openapi.json')).body;
  expect(components.schemas['custom.definition'].required).toEqual([
    'kind',
    'version',
    'name',
    'fields',
    'rolls',
  ]);
  for (const part of [components.schemas['custom.command'], paths['/api/odds']])
    expect(JSON.stringify(part)).toContain('"$ref":"#/components/schemas/custom.definition"');
});

describe('a faulty definition', () => {
  const field = (id: string, formula = '1') => ({ id, label: id, type: 'derived', formula });
  const many = (length: number, formula?: string) =>
    Array.from({ length }, (_, at) => field(`f${at}`, formula));
  const FAULTY: [unknown, number, string][] = [
    [undefined, 400, 'game’s definition'],
    [gameWith({ version: 2 }), 400, 'a newer Offcuff'],
    [gameWith({ fields: [field('a', '@b')] }), 400, 'In field “a”, “formula”: Nothing here is called @b.'],
    [gameWith({ fields: [field('a', '@b'), field('b', '@a')] }), 400, '@a → @b → @a'],
    [gameWith({ fields: many(50, `1${'+1'.repeat(240)}`) }), 400, '20,000 characters together'],
    [gameWith({ fields: many(201) }), 422, 'at most 200 fields'],
    [gameWith({ rules: '語'.repeat(170_000) }), 422, 'at most 500 KB'],
  ];

  test('is refused with its place wherever it is sent, and nothing is stored', async () => {
    const { url, table, database, real } = await serve();
    const { gm } = await table('custom', presetGame('d20'));
    const stored = async () => [
      (await database.pool.query('SELECT FROM tables')).rowCount,
      await real.heads([gm.tableId]),
    ];
    const before = await stored();
    for (const [game, status, words] of FAULTY)
      for (const answer of [
        await request(url, 'api/tables', { ...NEW_TABLE, system: 'custom', game }),
        await gm.post({ id: randomUUID(), type: 'custom.define', game }),
        await request(url, 'api/odds', { kind: 'custom', game, roll: 'act' }),
      ])
        expect.soft(answer).toMatchObject(refusal(status, words));
    expect(await stored()).toEqual(before);
  });

  test('or none at all, spoils an archive', async () => {
    const server = await serve();
    const zip = await exported((await playing(server, presetGame('d20'))).gm);
    const at = (records: Json[]) => records.findIndex(({ type }) => type === 'definition');
    const faulty = altered(zip, ({ records }) => (records[at(records)].game.down = '@luck = 0'));
    expect(await offer(server.url, faulty)).toMatchObject(refusal(400, 'Nothing here is called @luck'));
    const missing = altered(zip, ({ records }) => records.splice(at(records), 1));
    expect(await offer(server.url, missing)).toMatchObject(refusal(400, 'definition'));
    const shapeless = altered(zip, ({ records }) => (records[at(records)].game = { name: 'Ours' }));
    expect(await offer(server.url, shapeless)).toMatchObject(refusal(400, 'definition'));
  });
});

test('an address that sends many large definitions with no token has to wait', async () => {
  const { url, clock } = await serve({ RATE_LIMITS: 'on' });
  const ask = async (body: object) => (await request(url, 'api/odds', body)).status;
  const large = { kind: 'custom', roll: 'act', game: 'x'.repeat(LIMITS.definitionKilobytes.burst * 170) };
  for (let sent = 0; sent < 6; sent++) expect(await ask(large)).toBe(400);
  const small = { ...large, game: presetGame('two-dice') };
  expect([await ask(small), await ask({ kind: 'grim.fate', dice: 2 })]).toEqual([429, 200]);
  clock.advance(2_000);
  expect(await ask(small)).toBe(200);
});

test('names that objects inherit are only names, wherever a table goes', async () => {
  const server = await serve();
  const plan = { ['__proto__']: 2, constructor: [{ name: 'Climb', rating: 1 }], toJSON: 'Once' };
  const { gm, ana, characterId, rollOf } = await playing(server, AWKWARD, plan);
  const [tab, gmTab] = [await ana.tab(), await gm.tab()];
  const set = (id: string, value: unknown) => ({
    id: randomUUID(),
    type: 'character.set',
    characterId,
    path: ['values', id],
    value,
  });
  await gmTab.send({ id: randomUUID(), type: 'custom.define', game: { ...AWKWARD, name: 'Odd' } });
  await tab.send(set('toJSON', 'Twice'));
  const before = await sheetAt(ana);
  const { entries } = await gm.do(set('__proto__', 0));
  await ana.do({
    type: 'character.add',
    characterId,
    path: ['values', 'constructor'],
    item: { name: 'Swim' },
  });
  await gm.do({ type: 'entry.undo', entryId: entries[0]?.id });
  const { seq } = await ana.do(
    rollOf('__proto__', { skill: '__proto__', toString: 1 }, { faces: [1, 1, 1, 0, 6, 1] }),
  );
  const [card] = (await ana.log()).slice(-1);
  expect(card).toMatchObject({ outcome: '__proto__', roll: { difficulty: 1 } });
  expect(JSON.stringify(await tab.update(seq))).toContain('"__proto__":2');
  const sheet = await sheetAt(ana);
  expect(before).toMatch(/"__proto__",2.*"Climb".*"toJSON","Twice".*"valueOf",false/);
  expect(sheet).toMatch(/"__proto__",2.*"Climb".*"Swim".*"toJSON","Twice".*"valueOf",true/);

  const file = await (await call(ana, `characters/${characterId}/file`)).json();
  const other = await server.table('custom', AWKWARD);
  await other.gm.do({ type: 'character.import', file });
  const withoutIds = (text: string) => text.replace(/"id":"\w+"/g, '');
  expect(withoutIds(await sheetAt(other.gm))).toBe(withoutIds(sheet));

  const [backup, target] = [join(await temporaryFolder(), 'backup'), await testDatabase()];
  onTestFinished(() => target.close());
  await backUpDuringPlay(server.database.pool, backup);
  await restoreBackup(target.pool, backup, { migrations: readMigrations(), replacing: Infinity });
  const zip = await exported(gm);
  await server.close();
  const restarted = await serve();
  for (const guest of [
    gm.at(restarted),
    gm.at(await startServer(target)),
    await imported(restarted.url, zip),
  ]) {
    expect([await sheetAt(guest), await gameAt(guest)]).toEqual([sheet, { ...AWKWARD, name: 'Odd' }]);
    expect(await guest.log()).toContainEqual(card);
  }
  await gm.at(restarted).do({ type: 'entry.undo', entryId: card?.id });
  expect(await sheetAt(gm.at(restarted))).toContain('"valueOf",false');

  const question = {
    kind: 'custom',
    game: AWKWARD,
    roll: '__proto__',
    values: { ['__proto__']: 0, toString: 1 },
  };
  const { outcomes } = (await request<Json>(restarted.url, 'api/odds', question)).body;
  expect(Object.keys(outcomes)).toEqual(['constructor', '__proto__']);
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test('the definition goes with a copy and an adventure file, whose foes come only into a game of that name', async () => {
  const server = await serve();
  const game = presetGame('d20');
  const { gm } = await playing(server, game);
  await gm.do({ type: 'foe.create', name: 'Rat', plan: { values: { speed: 3 } }, to: 'bestiary' });
  await gm.do({ type: 'page.create', title: 'Hook' });
  const zip = new Uint8Array(await (await call(gm, 'adventure')).arrayBuffer());
  const copy = new Guest(server.url, (await gm.request<OpenedTable>('/copy', { name: 'Sunday' })).body);
  for (const guest of [copy, await imported(server.url, zip)]) {
    expect(await gameAt(guest)).toEqual(game);
    expect((await find(guest, 'character')).values).toMatchObject({ speed: 3, defence: 13 });
  }

  async function bringInto(system: string, own?: object) {
    const { gm: taker } = await server.table(system, own);
    const { value } = await upload(
      new Api(server.url),
      { kind: 'adventure', token: taker.token },
      new File([zip], 'a.zip'),
    );
    const partIds = value?.parts.map(({ id }) => id);
    expect((await taker.request(`/adventures/${value?.adventureId}`, { partIds })).status).toBe(200);
    expect([(await find(taker, 'definition'))?.game, (await find(taker, 'page')).title]).toEqual([
      own,
      'Hook',
    ]);
    return (await find(taker, 'character'))?.values;
  }
  const fields = game.fields.map((one) => (one.id === 'speed' ? { ...one, max: 1 } : one));
  const hack = { ...game, fields: [...fields, { id: 'luck', label: 'Luck', type: 'number', start: 2 }] };
  expect(await bringInto('custom', hack)).toMatchObject({ speed: 1, defence: 11, luck: 2 });
  expect([await bringInto('custom', { ...game, name: 'Another' }), await bringInto('grim')]).toEqual([
    undefined,
    undefined,
  ]);
});

test('the calendar file names a defined game by its own name', async () => {
  const { gm, ana } = await playing(await serve(), AWKWARD);
  await gm.do({ type: 'table.schedule', at: Date.UTC(2150, 0, 2) });
  expect(await (await call(ana, 'next-game.ics')).text()).toContain('DESCRIPTION:Awkward\\, run by Gwen.');
});

test('an export’s defined rolls pass `offcuff verify`, unless a face is changed', async () => {
  const { gm, ana, characterId, rollOf } = await playing(await serve(), AWKWARD);
  const fairly = async (command: object) => {
    const dice: Json = (await ana.view()).records.find(({ id }) => id === diceId(ana.seatId ?? ''));
    return ana.do({ ...command, fair: { hash: dice.hash, nonce: 'a nonce' } });
  };
  await fairly(rollOf('__proto__'));
  const { entries } = await fairly(rollOf('__proto__'));
  await gm.do({ type: 'roll.correct', entryId: entries[0]?.id, own: { ignore: [0] }, difficulty: 1 });
  const choice = { roll: '__proto__', values: { toString: 4 } };
  await gm.do({ type: 'roll.call', characterIds: [characterId], choice, terms: {}, termsHidden: true });
  await fairly({ type: 'prompt.answer', promptId: (await find(ana, 'prompt')).id });

  async function verified(zip: Uint8Array) {
    const file = join(await temporaryFolder(), 'table.zip');
    await writeFile(file, zip);
    const printed = vi.spyOn(console, 'log').mockReturnValue().mockClear();
    return [await verify(file), printed.mock.calls.join('\n')];
  }
  const zip = await exported(gm);
  expect(await verified(zip)).toEqual([
    0,
    expect.stringMatching(
      /^Friday \(Awkward\).*\n +2 {2}consistent\n +1 {2}consistent, with other dice.*\nEvery roll/,
    ),
  ]);
  const forged = (change: (roll: Json) => unknown) =>
    altered(zip, ({ log }) => change(log.find(({ full }) => full.kind === 'roll').full.roll));
  const turned = (faces: number[]) => (faces[0] = (faces[0] % 8) + 1);
  for (const change of [
    (roll: Json) => turned(roll.own.faces),
    (roll: Json) => turned(roll.throws[0].working[0].faces),
  ])
    expect.soft(await verified(forged(change))).toEqual([1, expect.stringContaining('1 roll failed')]);
});

test('spectators, Discord, the CSV and the recap tell a defined roll, and its words stay text', async () => {
  const channel = await standInDiscord();
  onTestFinished(() => channel.close());
  const server = await serve({}, { sendToDiscord: channel.send });
  const game = presetGame('d20');
  game.rolls[0].label = '**Leap** @everyone';
  game.rolls[0].outcomes[0].label = '<b>[[Made]]</b> "it",';
  const { gm, ana, spectator, characterId } = await playing(server, game, { might: 3 });
  await gm.request('/discord', { address: channel.address, topics: DISCORD_TOPICS });
  const choice = { roll: 'check', values: { stat: 'might', difficulty: 17 } };
  await gm.do({
    type: 'roll.call',
    characterIds: [characterId],
    choice,
    terms: {},
    termsHidden: true,
    intent: 'cross',
  });
  server.dice.push(15);
  await ana.do({ type: 'prompt.answer', promptId: (await find(ana, 'prompt')).id });
  await gm.do({ type: 'session.end' });

  const line =
    'Mara is trying to cross. Mara rolled **Leap** @everyone (Might 3): [15] + 3 [Might] + 0 [Bonus] = 18. <b>[[Made]]</b> "it",.';
  expect((await spectator.log()).find(({ kind }) => kind === 'roll')?.text).toBe(line);
  const csv = await (await call(spectator, 'log.csv')).text();
  expect(Papa.parse<string[]>(csv).data.flat()).toContain(line);
  const page = await ana.request(`/pages/${(await find(ana, 'page')).id}`);
  const escaped = (text: string) => text.replace(/[*<>[\]]/g, '\\$&');
  expect(page.body.text).toContain(`- Mara tries to cross. ${escaped('<b>[[Made]]</b>')}`);
  server.clock.advance(2_000);
  await server.discord.sendDue();
  expect(channel.lines()[0]).toBe(`🎲 ${escaped(line)}`);
  expect(channel.messages.filter(({ pings }) => pings)).toEqual([]);
});
