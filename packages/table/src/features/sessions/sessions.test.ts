import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

test('the first game session starts by itself, and the GM ends it and starts the next', () => {
  const table = grinTable();
  expect(table.all('table')).toMatchObject([{ session: 1, sessionOpen: true }]);
  expect(table.refused('Ana', 'session.end')).toContain('Only the GM');
  expect(table.do('GM', 'session.end').refused('GM', 'session.end')).toContain('already ended');
  expect(table.do('GM', 'session.start').log('spectator').slice(-2)).toMatchObject([
    { text: 'Game session 1 ends', session: 1 },
    { text: 'Game session 2 begins', session: 2 },
  ]);
});

test('starting one ends the last and runs the game’s hook, and undo takes all of it back', () => {
  const table = grinTable(1).roll('Mara', 'Wits', { luckyShots: 2 }).do('GM', 'session.start');
  expect(table.log().filter(({ kind }) => kind === 'session')).toHaveLength(2);
  expect(table.sheet('Mara').luckyShots.left).toBe(3);
  expect([table.undo().sheet('Mara').luckyShots.left, table.all('table')[0]?.session]).toEqual([1, 1]);
});

test('a command that names its game session takes effect once, however many send it', () => {
  const table = grinTable().do('GM', 'session.start', { number: 2 });
  expect(table.refused('GM', 'session.start', { number: 2 })).toBe('Game session 2 has already begun.');
  expect(table.refused('GM', 'session.start', { number: 4 })).toBe('The next game session is number 3.');
  expect(table.refused('GM', 'session.end', { number: 1 })).toContain('already ended');
  expect(table.refused('GM', 'session.end', { number: 3 })).toContain('has not begun');
  expect(table.do('GM', 'session.end', { number: 2 }).said()).toBe('Game session 2 ends');
});
