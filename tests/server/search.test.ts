import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { roll, say } from '../support/guest';
import { testServers } from '../support/test-server';
import { call } from '../support/uploads';

const start = testServers();

const found = async (guest, query: string) => (await guest.page(query)).entries.map(({ text }) => text);
const csvOf = async (guest, query = '') =>
  Papa.parse((await (await call(guest, `log.csv?${query}`)).text()).trim(), { header: true }).data;

test('the log is searched by words, kind, character and game session', async () => {
  const { gm, ana } = await (await start()).table();
  await ana.do({
    type: 'wicked-grin.character.import',
    text: 'Mara: Brawn (4), Wits (3), Charm (2), Cook (1)',
  });
  const characterId = (await ana.view()).records.find(({ type }) => type === 'character').id;
  await ana.do(say('The ÉLAN of 100% that\\s', { characterId }));
  await gm.do({ type: 'session.start' });
  await ana.do(say('More élan, and 1000 more'));
  await ana.do(roll('1d6', { faces: [4] }));

  expect(await found(gm, 'q=elan')).toEqual([
    'Mara: The ÉLAN of 100% that\\s',
    'Ana: More élan, and 1000 more',
  ]);
  for (const query of [
    'q=OF+élan',
    'q=100%25',
    'q=t%5Cs',
    'kind=chat&session=1',
    `kind=chat&characterId=${characterId}`,
  ])
    expect(await found(gm, query), query).toEqual(['Mara: The ÉLAN of 100% that\\s']);
  expect(await found(gm, 'q=e_an')).toEqual([]);
  expect(await found(gm, "q=');DROP+TABLE+entries;--")).toEqual([]);
  expect(await found(gm, 'kind=rolls')).toEqual([expect.stringContaining('1d6')]);
  for (const query of ['kind=all', 'session=x', 'session=99999999999', `q=${'x'.repeat(201)}`, 'q=%00'])
    expect((await gm.request(`/log?${query}`)).status, query).toBe(400);
});

test('a search, a recap and the CSV hold only the form that their reader may see', async () => {
  const { gm, ana, ben, spectator } = await (await start()).table();
  await ana.do(roll('1d6+4321', { visibility: 'blind' }));
  await ana.do(say('marmalade', { to: [ben.seatId] }));
  const knows = async (guest, word: string) => [
    (await found(guest, `q=${word}`)).length > 0,
    ...(await Promise.all(
      ['log.csv', 'recaps/1', 'recaps/1?as=markdown'].map(async (route) =>
        (await (await call(guest, route)).text()).includes(word),
      ),
    )),
  ];
  for (const [guest, blind, whisper] of [
    [gm, true, false],
    [ana, false, true],
    [ben, false, true],
    [spectator, false, false],
  ]) {
    expect(await knows(guest, '4321')).toEqual(Array(4).fill(blind));
    expect(await knows(guest, 'marmalade')).toEqual(Array(4).fill(whisper));
  }
  expect((await gm.request('/recaps/2')).status).toBe(404);
});

test('deleted text is no longer found or served, even to a repeat of the command that said it', async () => {
  const { gm, ana } = await (await start()).table();
  const message = say('Elm Street');
  const { entries } = await ana.do(message);
  const tab = await gm.tab();
  const { seq } = await ana.do({ type: 'chat.delete', entryId: entries[0].id });
  expect((await tab.update(seq)).entries).toMatchObject([{ id: entries[0].id, message: '' }]);
  expect(await found(gm, 'q=elm')).toEqual([]);
  expect(JSON.stringify([await ana.do(message), await gm.log(), await csvOf(gm)])).not.toContain('Elm');
});

test('across 100,000 entries, pages of a search and the CSV miss nothing and repeat nothing', async () => {
  const server = await start();
  const { gm, tableId } = await server.table();
  const last = 100_003;
  // Through the real append, but many entries to a commit, and with commits far apart.
  for (let seq = 1_003; seq <= last; seq += 1_000) {
    const entries = Array.from({ length: 1_000 }, (_, n) => {
      const full = {
        id: `${seq}.${n}`,
        seq,
        kind: 'note',
        at: 0,
        session: 1,
        text: n % 500 === 0 ? `needle ${seq}.${n}` : 'hay',
      };
      return {
        seq,
        n,
        characterId: null,
        audience: ['all'],
        insiders: ['all'],
        full,
        cover: null,
        memo: null,
      };
    });
    const body = { type: 'chat.say', seatId: null, digest: '', changes: [] };
    await server.real.append([
      { tableId, commit: { seq, key: `key ${seq}`, parent: null, at: 0, body }, entries },
    ]);
  }
  const reader = gm.at(await start());

  const needles = [];
  for (let before = ''; before !== null;) {
    const page = await reader.page(`q=needle&limit=33&before=${before}`);
    needles.unshift(...page.entries.map(({ id }) => id));
    before = page.before;
  }
  expect(needles).toEqual(
    Array.from(
      { length: 200 },
      (_, index) => `${1_003 + 1_000 * Math.floor(index / 2)}.${(index % 2) * 500}`,
    ),
  );
  const rows = await csvOf(reader);
  expect([rows.length, new Set(rows.map(({ Entry }) => Entry)).size]).toEqual([100_003, 100_003]);
}, 120_000);

test('a table’s name stays a file’s name', async () => {
  const { gm } = await (await start()).table();
  await gm.do({ type: 'table.rename', name: '../Été "1";\r\nX-Evil: 1' });
  const { headers } = await call(gm, 'log.csv');
  expect(headers.get('content-disposition')).toBe(
    `attachment; filename="_t_ 1 X-Evil 1 log.csv"; filename*=UTF-8''%C3%89t%C3%A9%201%20X-Evil%201%20log.csv`,
  );
});
