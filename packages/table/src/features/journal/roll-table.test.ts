import { fairDice, hashOf, verify, writeColumns } from '@offcuff/rules';
import { readRandomTable } from '@offcuff/rules/read-table';
import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { diceId } from '../../core/dice';
import { throwsOf } from '../../throws';

const FOLK =
  '| d4 | Name | Trade |\n|-|-|-|\n| 1-2 | Ada | Smith \\| farrier |\n| 3 | Bo | [[1d6]] goats |\n| 4 | Cy | |';
const withFolk = () => grinTable().do('GM', 'randomTable.save', { name: 'Folk', text: FOLK, apart: true });

test('columns are kept, and read back as they are written', () => {
  const { dice, rows, columns } = readRandomTable(FOLK);
  expect(columns).toEqual([
    { name: 'Name', results: ['Ada', 'Bo', 'Cy'] },
    { name: 'Trade', results: ['Smith | farrier', '[[1d6]] goats', ''] },
  ]);
  expect(readRandomTable(writeColumns({ dice, rows, columns }))).toMatchObject({ dice, rows, columns });
  expect(
    grinTable().refused('GM', 'randomTable.save', { name: 'One', text: 'Ash\nElm', apart: true }),
  ).toMatch(/several result columns/);
});

test('each column is rolled apart, on one card, and also from another table’s row', () => {
  const table = withFolk();
  table.dice(1, 3, 5).do('GM', 'randomTable.roll', { randomTableId: table.all('random-table')[0]?.id });
  expect(table.said('Ana')).toBe('GM rolled 1 and 3 on Folk (d4): Name: Ada · Trade: 5 goats.');
  table
    .dice(1, 3, 4)
    .do('GM', 'randomTable.rollText', { text: '| d1 | Who |\n|-|-|\n| 1 | Meet [[Folk]] |' });
  expect(table.last('random-table').result).toBe('Meet Name: Bo · Trade: —');
});

test('the dice of every column pass the check of their proof', () => {
  const table = grinTable();
  table.chance.fairDice = fairDice;
  for (const record of table.all('dice')) record.hash = hashOf(record.secret);
  for (let roll = 0; roll < 20; roll++) {
    const hash = table.all('dice').find(({ id }) => id === diceId(table.seat('Ana').id))?.hash;
    const fair = { hash, nonce: `${roll}`.padStart(32, '0') };
    const text = FOLK.replace('Ada', '[[2d6]] Adas');
    const entry = table
      .do('Ana', 'randomTable.rollText', { text, apart: true, fair })
      .last('random-table', 'Ben');
    expect(verify(entry, {}, throwsOf)).toEqual({ verdict: 'recomputed', partly: false });
    expect(verify({ ...entry, within: [] } as typeof entry, {}, throwsOf).verdict).toBe('mismatch');
  }
});

test('a player’s roll reaches no saved table, and a secret one only the GM', () => {
  const table = withFolk().dice(1);
  table.do('Ana', 'randomTable.rollText', {
    text: '| d1 | Who |\n|-|-|\n| 1 | [[Folk]] |',
    visibility: 'gm',
  });
  expect(table.last('random-table', 'Ana').result).toBe('[[Folk]]');
  expect(table.knownTo('Ben')).not.toContain('Folk');
  expect(
    table.refused('Ana', 'randomTable.rollText', { text: '| Item | Cost |\n|-|-|\n| Rope | 2 |' }),
  ).toMatch(/head a column/);
});

test('an open roll tells no secret passage, nor where a link to a secret page leads', () => {
  const table = grinTable().do('GM', 'page.create', { title: 'Traitor', text: 'Him' }).dice(1);
  table.do('GM', 'randomTable.rollText', {
    text: '| d1 | Who |\n|-|-|\n| 1 | A [[Traitor\\|monk]] %%armed%% |',
  });
  expect(table.last('random-table', 'Ana').result).toBe('A monk');
  expect(table.knownTo('Ana')).not.toMatch(/Traitor|armed/);
});

test('revealing a secret roll does not name a secret page that its row links to, nor one that is still to be made', () => {
  const table = grinTable().do('GM', 'page.create', { title: 'Traitor', text: 'Him' }).dice(1);
  table.do('GM', 'randomTable.rollText', {
    text: '| d1 | Who |\n|-|-|\n| 1 | A [[Traitor|monk]] at [[Lair|the mill]] |',
    visibility: 'gm',
  });
  table.do('GM', 'entry.reveal', { entryId: table.last('random-table').id });
  expect(table.last('random-table', 'Ana').result).toBe(
    `A [monk](./${table.all('page')[0]?.id}) at the mill`,
  );
  expect(table.knownTo('Ana')).not.toMatch(/Traitor|Lair/);
});

test('a link’s bar does not have to be escaped for its page to stay secret', () => {
  const table = grinTable().do('GM', 'page.create', { title: 'Traitor', text: 'Him' }).dice(1);
  table.do('GM', 'randomTable.rollText', { text: '| d1 | Who |\n|-|-|\n| 1 | A [[Traitor|monk]] |' });
  expect(table.last('random-table', 'Ana').result).toBe('A monk');
});

test('a saved table’s row does not name the secret page that it links to', () => {
  const table = grinTable().do('GM', 'page.create', { title: 'Traitor', text: 'Him' });
  const rows = [{ from: 1, to: 2, text: 'A [[Traitor|monk]]' }];
  table.do('GM', 'randomTable.save', { name: 'Folk', dice: 'd2', rows });
  table.dice(1).do('GM', 'randomTable.roll', { randomTableId: table.all('random-table')[0]?.id });
  expect(table.last('random-table', 'Ana').result).toBe(`A [monk](./${table.all('page')[0]?.id})`);
  expect(table.knownTo('Ana')).not.toContain('Traitor');
});

test('a roll’s line has the words of its links, without their brackets', () => {
  const table = grinTable().do('GM', 'page.create', { title: 'Mill', readers: 'table' }).dice(1);
  table.do('Ana', 'randomTable.rollText', {
    text: '| d1 | Find |\n|-|-|\n| 1 | [[Trinkets]] at [[Mill|the mill]] |',
  });
  expect(table.said('Ben')).toBe('Ana rolled 1 on a table (d1): Trinkets at the mill.');
});

test('a cell’s lines are told in one', () => {
  const text = '| d1 | Find |\n|-|-|\n| 1 | Rope<br>Lamp |';
  expect(grinTable().dice(1).do('GM', 'randomTable.rollText', { text }).last('random-table').result).toBe(
    'Rope / Lamp',
  );
});
