import { expect, test } from 'vitest';
import { grinTable } from './testing/grin-table';

const ROLL = 'wicked-grin.temperament.roll';

test.each([
  [1, 1, 'Hostile'],
  [1, 2, 'Wary'],
  [2, 3, 'Wary'],
  [3, 3, 'Undecided'],
  [4, 4, 'Undecided'],
  [4, 5, 'Friendly'],
  [5, 6, 'Friendly'],
  [6, 6, 'Helpful'],
])('WG-18 %i and %i is %s', (first, second, name) => {
  expect(grinTable().dice(first, second).do('GM', ROLL, { hidden: false }).said('Ana')).toContain(
    `= ${first + second}. ${name}.`,
  );
});

test('WG-18 a hidden result is pinned on the creature until the GM shows it', () => {
  const table = grinTable().foe('Ogre (3)').dice(1, 1).gm(ROLL, 'Ogre');
  expect(table.board.temperaments).toMatchObject([{ id: table.id('Ogre'), total: 2 }]);
  expect(table.knownTo('Ana')).not.toMatch(/hostile|"total"/i);
  expect(table.gm('wicked-grin.temperament.pin', 'Ogre', { to: 'shown' }).said('Ana')).toBe(
    'Ogre is hostile.',
  );
  expect(table.knownTo('Ana')).toContain('"total":2');
});

test('WG-19 a rumour is the GM’s answer to some temperaments, hidden until revealed', () => {
  const table = grinTable()
    .dice(1, 1, 6, 6)
    .do('GM', 'wicked-grin.rumour.start', { names: ['Miller', 'Abbess'] });
  expect(table.prompt('wicked-grin.rumour').data).toEqual({
    moods: [
      { name: 'Miller', total: 2 },
      { name: 'Abbess', total: 12 },
    ],
  });
  table.answer('GM', 'wicked-grin.rumour', { text: 'They swapped souls.' });
  expect(table.knownTo('Ana')).not.toMatch(/Miller|souls/);
  table.do('GM', 'wicked-grin.rumour.tell', { rumourId: table.board.rumours[0]?.id });
  expect(table.said('spectator')).toBe('Rumour has it: They swapped souls.');
});
