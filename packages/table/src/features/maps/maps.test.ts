import { expect, test } from 'vitest';
import { stageTable } from '../../testing/stage-table';

test('a scene has one map', () => {
  expect(stageTable().notOn('GM', 'map.blank')).toBe('Crypt already has a map.');
});

test('the GM changes one part of a grid at a time, within its limits', () => {
  const table = stageTable().on('GM', 'map.setGrid', { grid: { kind: 'flat-hex' } });
  table.on('GM', 'map.setGrid', { grid: { size: 52.5, x: 3 } });
  expect(table.all('map')[0]?.grid).toEqual({ kind: 'flat-hex', size: 52.5, x: 3, y: 0, drawn: true });
  expect(table.notOn('GM', 'map.setGrid', { grid: { size: 1 } })).toContain('from 8 to 4,000');
  expect(table.notOn('Ana', 'map.setGrid', { grid: {} })).toContain('Only the GM');
});

test('removing a map takes what is on it and leaves the cards, and undo brings it back', () => {
  const table = stageTable().addCard('GM', 'Clue').place('Mara', 5, 5).draw('Ben', 'Here');
  const whole = new Map(table.on('GM', 'fog.fill', { covers: true }).state.records);
  table.on('GM', 'map.remove');
  expect(table.view('GM').filter((record) => 'sceneId' in record)).toMatchObject([{ title: 'Clue' }]);
  expect(table.notOn('GM', 'fog.fill', { covers: true })).toBe('That scene has no map.');
  expect(new Map(table.undo().state.records)).toEqual(whole);
});

test('a removed map cannot come back over a new one, or to a deleted scene', () => {
  const table = stageTable();
  const entryId = table.on('GM', 'map.remove').last('note').id;
  expect(table.fork().on('GM', 'map.blank').refused('GM', 'entry.undo', { entryId })).toContain(
    'GM changed the map',
  );
  expect(table.on('GM', 'scene.delete').do('GM', 'entry.undo', { entryId }).all('map')).toEqual([]);
});
