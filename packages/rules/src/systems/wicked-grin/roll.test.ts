import { expect, test } from 'vitest';
import { outcomeOf } from './outcome';
import { DIFFICULTIES } from './terms';
import { grinTable, type GrinTable } from './testing/grin-table';

const outcome = (table: GrinTable) => outcomeOf(table.card().roll).title;
const PADLOCK = { terms: { kind: 'obstacle', name: 'Rusty Padlock', dice: 2 } };

test.each([
  [[1, 2, 3, 3], 0, 'Failure'],
  [[4, 1, 2, 3], 1, 'Mixed success'],
  [[5, 6, 3, 3], 2, 'Full success'],
  [[4, 5, 6, 1], 3, 'Critical success'],
  [[6, 6, 6, 6], 4, 'Critical success'],
])('WG-3 %j is %i hits: %s', (faces, hits, title) => {
  const table = grinTable()
    .dice(...faces)
    .roll('Mara', 'Brawn');
  expect([table.card().roll.own.tally?.hits, outcome(table)]).toEqual([hits, title]);
  expect(table.trait('Mara', 'Brawn').dice).toBe(4);
});

test('WG-3 a harmed trait rolls its current dice, and at 0 cannot roll', () => {
  const table = grinTable().editTrait('Mara', 'Brawn', 'dice', 2);
  expect(table.dice(4, 1).roll('Mara', 'Brawn').card().roll.own.faces).toEqual([4, 1]);
  expect(
    table.editTrait('Mara', 'Brawn', 'dice', 0).cannotRoll('Mara', 'Brawn', { luckyShots: 1 }),
  ).toContain('no dice left');
});

test('WG-4 with no fitting trait one die hits only on a 6', () => {
  expect(outcome(grinTable().dice(5).roll('Mara', null))).toBe('Failure');
  expect(outcome(grinTable().dice(6).roll('Mara', null))).toBe('Mixed success');
});

test('WG-4 added dice also hit only on a 6', () => {
  const table = grinTable().help('Pell', 'Cook', 'Mara');
  table.dice(5, 4, 6, 5).roll('Mara', null, { luckyShots: 1, ...table.pump('Mara', 'Wits', 1) });
  expect(table.card().roll.own.tally).toMatchObject({ pool: 4, hits: 1 });
});

test.each([
  [[4, 4, 4, 1, 4, 4], 'Mixed success'],
  [[4, 4, 4, 1, 4, 1], 'Full success'],
  [[4, 4, 4, 1, 1, 1], 'Critical success'],
  [[4, 4, 1, 1, 4, 4], 'A tie'],
  [[1, 1, 1, 1, 1, 1], 'A tie'],
  [[1, 1, 1, 1, 4, 4], 'Failure'],
])('WG-5 %j against something typed on the spot is %s', (faces, title) => {
  const table = grinTable()
    .dice(...faces)
    .roll('Mara', 'Brawn', {}, PADLOCK);
  expect(outcome(table)).toBe(title);
  expect(table.said('Ben')).toContain('Rusty Padlock rolled');
});

test('WG-5 a contest against a foe uses the trait named, and harms nobody', () => {
  const table = grinTable().foe('Ogre: Club (3), Hide (2)');
  const terms = { kind: 'contest', characterId: table.id('Ogre'), traitId: table.trait('Ogre', 'Hide').id };
  table.dice(4, 4, 4, 4, 1, 1).roll('Mara', 'Brawn', {}, { terms });
  expect(table.card().roll).toMatchObject({ winner: 'own', margin: 4 });
  expect(table.trait('Ogre', 'Hide').dice).toBe(2);
});

test('WG-5 between players the winner is named, whichever it is', () => {
  const table = grinTable();
  table.roll('Mara', 'Charm', {}, table.versus('Pell', 'contest'));
  table.dice(1, 1, 4, 4, 1).answer('Ben', 'roll.defence', { choice: table.choice('Pell', 'Thief') });
  expect(outcomeOf(table.card().roll)).toMatchObject({ title: 'Pell wins', detail: 'full success' });
});

test('WG-21 the five difficulties roll 2, 4, 6, 8 and 10 dice', () => {
  expect(DIFFICULTIES.map(({ name, dice }) => `${name} ${dice}`)).toEqual([
    'Easy 2',
    'Challenging 4',
    'Difficult 6',
    'Hard 8',
    'Legendary 10',
  ]);
  for (const { name, dice } of DIFFICULTIES) {
    const { opposing } = grinTable(1)
      .roll('Mara', 'Brawn', {}, { terms: { kind: 'obstacle', dice } })
      .card().roll;
    expect([opposing?.modifiers[0]?.source, opposing?.faces.length]).toEqual([name, dice]);
  }
});
