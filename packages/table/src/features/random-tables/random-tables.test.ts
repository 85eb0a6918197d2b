import { LIMITS, fairDice, hashOf, verify } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { diceId } from '../../core/dice';
import { throwsOf } from '../../throws';

const ROAD = {
  name: 'Road',
  dice: '2d6',
  rows: [
    { from: 2, to: 6, text: 'Wolves' },
    { from: 6, to: 11, text: 'Pedlar' },
  ],
};

function withRoad(fields = {}) {
  const table = grinTable().do('GM', 'randomTable.save', { ...ROAD, ...fields });
  return { table, road: { randomTableId: table.all('random-table')[0]?.id } };
}

test('an open roll shows everyone the dice and one row, and nothing else of the table', () => {
  const { table, road } = withRoad();
  expect(table.knownTo('Ana')).not.toContain('Road');
  table.dice(3, 4).do('GM', 'randomTable.roll', road);
  for (const who of ['Ana', 'spectator']) {
    expect(table.last('random-table', who)).toMatchObject({
      thrown: [{ sides: 6, faces: [3, 4] }],
      text: 'GM rolled 7 on Road (2d6): Pedlar.',
    });
    expect(table.knownTo(who)).not.toContain('Wolves');
  }
});

test('an open roll leaves out secret passages and their dice, in its own row and in another table’s', () => {
  const row = (text: string) => ({ dice: 'd2', rows: [{ from: 1, to: 2, text }] });
  const { table, road } = withRoad(row('A pedlar %%with [[1d4]] knives%% sells [[Wares]]'));
  table.do('GM', 'randomTable.save', { name: 'Wares', ...row('combs <!-- stolen -->') });
  table.dice(1, 1).do('GM', 'randomTable.roll', road);
  expect(table.last('random-table', 'Ana').result).toBe('A pedlar sells combs');
  table.dice(1, 3, 1).do('GM', 'randomTable.roll', { ...road, visibility: 'gm' });
  expect(table.last('random-table').result).toBe('A pedlar %%with 3 knives%% sells combs <!-- stolen -->');
  expect(table.knownTo('Ana')).not.toMatch(/knives|stolen|1d4/);
});

test('a secret roll reaches players only once it is revealed', () => {
  const { table, road } = withRoad();
  table.dice(1, 1).do('GM', 'randomTable.roll', { ...road, visibility: 'gm' });
  expect(table.knownTo('Ana')).not.toMatch(/Road|Wolves/);
  table.do('GM', 'entry.reveal', { entryId: table.last('random-table').id });
  expect(table.last('random-table', 'Ana').result).toBe('Wolves');
});

test.each([
  ['an overlap gives the first row', '2d6', [3, 3], 6, 'Wolves'],
  ['a gap gives none', '2d6', [6, 6], 12, null],
  ['d66 is tens and units', 'd66', [1, 1], 11, 'Pedlar'],
  ['mixed dice are added', 'd8+d12-1', [1, 9], 9, 'Pedlar'],
])('%s', (_, dice, faces, total, result) => {
  const { table, road } = withRoad({ dice });
  table.dice(...faces).do('GM', 'randomTable.roll', road);
  expect(table.last('random-table')).toMatchObject({ total, result });
});

test('changes and deletions are undone, newest first', () => {
  const { table, road } = withRoad();
  const before = table.all('random-table');
  const changed = table.do('GM', 'randomTable.save', { ...ROAD, ...road, dice: 'd12' }).last('note').id;
  const deleted = table.do('GM', 'randomTable.delete', road).last('note').id;
  expect(table.refused('GM', 'randomTable.roll', road)).toContain('has been deleted');
  expect(table.fork().do('GM', 'entry.undo', { entryId: changed }).all('random-table')).toEqual([]);
  table.do('GM', 'entry.undo', { entryId: deleted }).do('GM', 'entry.undo', { entryId: changed });
  expect(table.all('random-table')).toEqual(before);
  expect(table.knownTo('Ana')).not.toContain('Road');
});

test.each(['save', 'roll', 'delete'])('a player cannot %s one', (verb) => {
  const { table, road } = withRoad();
  expect(table.refused('Ana', `randomTable.${verb}`, { ...ROAD, ...road })).toContain('Only the GM');
});

test.each([
  [{ dice: 'd0' }, 'Name the dice'],
  [{ dice: '11d6' }, 'at most 10 dice'],
  [{ rows: [] }, 'at least one row'],
  [{ rows: [{ from: 3, to: 2, text: 'A' }] }, 'low to high'],
  [{ rows: Array(1_001).fill({ from: 1, to: 1, text: 'A' }) }, '1,000 rows'],
  [{ rows: Array(51).fill({ from: 1, to: 1, text: 'A'.repeat(1_000) }) }, '50,000 characters'],
])('bad table %# is refused', (fields, message) => {
  expect(grinTable().refused('GM', 'randomTable.save', { ...ROAD, ...fields })).toContain(message);
});

test('at the limit, one can be changed but not added', () => {
  const { table, road } = withRoad();
  for (let count = 1; count < LIMITS.randomTables; count++) table.do('GM', 'randomTable.save', ROAD);
  expect(table.refused('GM', 'randomTable.save', ROAD)).toContain('at most 100 random tables');
  expect(table.try('GM', 'randomTable.save', { ...ROAD, ...road, name: 'Lane' })).toBeUndefined();
});

test('a table is saved from text, and the log tells the GM what was not kept as typed', () => {
  const text = '| Roll 2dF | Land | Mood |\n|-|-|-|\n| -2 to 0 | Bog | Wet |\n| 1+ | Crag |\n\n^land';
  const table = grinTable().do('GM', 'randomTable.save', { name: 'Land', text });
  const [{ id, dice, rows }] = table.all('random-table');
  expect([dice, rows]).toEqual([
    '2dF',
    [
      { from: -2, to: 0, text: 'Bog · Wet' },
      { from: 1, to: 2, text: 'Crag' },
    ],
  ]);
  expect(table.last('note').text).toMatch(/not as typed on line 3.*Line 6, “\^land”/);
  table.dice(1, 2).do('GM', 'randomTable.roll', { randomTableId: id });
  expect(table.last('random-table')).toMatchObject({ total: -1, result: 'Bog · Wet' });

  table.do('GM', 'randomTable.save', {
    randomTableId: id,
    name: 'Land',
    text: 'Land\nBog',
    choices: { heading: true },
  });
  expect(table.all('random-table')).toMatchObject([{ dice: 'd1', rows: [{ text: 'Bog' }] }]);
  expect(table.refused('GM', 'randomTable.save', { name: 'Land', text: '1,A\n5-3,B' })).toContain('Line 2');
  for (const fields of [{}, { dice: 'd6' }, { dice: 'd6', text }])
    expect(table.refused('GM', 'randomTable.save', { name: 'Land', ...fields })).toContain(
      'either as “text”',
    );
});

/** Saves tables from their texts, by name, and gives the fields that roll on the first. */
function withTables(texts: Record<string, string>) {
  const table = grinTable(1);
  for (const [name, text] of Object.entries(texts)) table.do('GM', 'randomTable.save', { name, text });
  return { table, first: { randomTableId: table.all('random-table')[0]?.id } };
}

const NESTED = {
  Road: 'Rain\n[[1d4+1]] [[level 2 foes]] near [[Room 12]] with [[2d6]]{coins}',
  'Level 2 foes': 'Orcs\nRats of [[Colour]]',
  Colour: 'd4\n1-2 red\n3 [[1d8]] hues',
};

test.each([
  [[2, 3, 2, 3, 8, 1, 2], '4 Rats of 8 hues near [[Room 12]] with 3 coins'],
  [[2, 1, 2, 4, 6, 6], '2 Rats of (no row has 4) near [[Room 12]] with 12 coins'],
])('the faces %j roll a row’s dice and tables from left to right', (faces, result) => {
  const { table, first } = withTables(NESTED);
  table.dice(...faces).do('GM', 'randomTable.roll', first);
  expect(table.last('random-table', 'Ana')).toMatchObject({
    result,
    text: `GM rolled 2 on Road (d2): ${result.replace('[[Room 12]]', 'Room 12')}.`,
  });
  expect(table.knownTo('Ana')).not.toMatch(/Colour|foes|Orcs/);
});

test('nested dice pass the check of their proof, in whatever order the fields arrive', () => {
  const { table, first } = withTables({
    ...NESTED,
    Road: `2dF\n-2+ [[1d4!]] [[Level 2 foes]] [[4dF]] [[Colour]]`,
  });
  table.chance.fairDice = fairDice;
  for (const record of table.all('dice')) record.hash = hashOf(record.secret);
  const hash = () => table.all('dice').find(({ id }) => id === diceId(table.seat('GM').id))?.hash;
  for (let roll = 0; roll < 20; roll++) {
    table.do('GM', 'randomTable.roll', {
      ...first,
      fair: { hash: hash(), nonce: `${roll}`.padStart(32, '0') },
    });
    const entry = table.last('random-table', 'Ana');
    const reversed = Object.fromEntries(Object.entries(entry).reverse()) as typeof entry;
    for (const form of [entry, reversed])
      expect(verify(form, {}, throwsOf)).toEqual({ verdict: 'recomputed', partly: false });
    expect(verify({ ...entry, within: [] } as typeof entry, {}, throwsOf)).toMatchObject({
      verdict: 'mismatch',
    });
  }
});

const chain = (length: number) =>
  Object.fromEntries(
    Array.from({ length: length + 1 }, (_, at) => [`T${at}`, at < length ? `A [[T${at + 1}]]` : 'End']),
  );

test.each([
  ['10 tables deep', chain(10), chain(11)],
  ['10 tables deep', { Loop: 'A [[Pool]]' }, { Loop: 'A [[Loop]]' }],
  ['100 other tables', { A: '[[B]]'.repeat(100), B: 'b' }, { A: '[[B]]'.repeat(101), B: 'b' }],
  ['1,000 dice', { A: '[[B]][[B]]', B: '[[500d6]]' }, { A: '[[B]][[B]]', B: '[[501d6]]' }],
  [
    '1,000 formulas',
    { A: '[[B]][[B]]', B: '[[1]]'.repeat(500) },
    { A: '[[B]][[B]]', B: '[[1]]'.repeat(501) },
  ],
  [
    '50,000 characters',
    { A: '[[B]]'.repeat(12), B: 'b'.repeat(4_000) },
    { A: '[[B]]'.repeat(13), B: 'b'.repeat(4_000) },
  ],
])('one roll stops past %s', (limit, within, past) => {
  const [allowed, refused] = [withTables(within), withTables(past)];
  expect(allowed.table.try('GM', 'randomTable.roll', allowed.first)).toBeUndefined();
  expect(refused.table.refused('GM', 'randomTable.roll', refused.first)).toContain(limit);
});

test('a roll that goes too deep names the table where it stopped', () => {
  const { table, first } = withTables({ Road: 'A [[Loop]]', Loop: 'B [[loop]]' });
  expect(table.refused('GM', 'randomTable.roll', first)).toContain('stopped at “Loop”');
});

test('of two names that differ only in case, a row rolls on the one it spells', () => {
  const { table, first } = withTables({ Road: '[[Loot]] and [[ loot ]]', Loot: 'Gold', loot: 'Rags' });
  expect(table.do('GM', 'randomTable.roll', first).last('random-table').result).toBe('Gold and Rags');
});

test('a text can be saved as a series', () => {
  const fields = { name: 'Trees', text: 'Ash, Elm', choices: { layout: 'series' } };
  expect(grinTable().do('GM', 'randomTable.save', fields).all('random-table')).toMatchObject([
    { dice: 'd2' },
  ]);
});
