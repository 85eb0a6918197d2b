import { LIMITS } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { grinTable } from '../../../rules/src/systems/wicked-grin/testing/grin-table';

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
