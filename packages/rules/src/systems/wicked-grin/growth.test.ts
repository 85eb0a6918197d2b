import { expect, test } from 'vitest';
import { grinTable } from './testing/grin-table';

const [ADVANCE, RESERVE, SPECIALTY] = [
  'wicked-grin.advance',
  'wicked-grin.reserve.spend',
  'wicked-grin.specialty.set',
];

test('WG-8 six feats buy one die, which raises current dice too', () => {
  const table = grinTable().editTrait('Mara', 'Brawn', 'dice', 2);
  const on = table.choice('Mara', 'Brawn');
  for (let feat = 0; feat < 5; feat++) table.as('Mara', 'wicked-grin.xp.award');
  expect(table.denied('Mara', ADVANCE, { on })).toBe('A die costs 6 xp, and Mara has 5.');
  table.as('Mara', 'wicked-grin.xp.award', { feat: 'A leap' }).as('Mara', ADVANCE, { on });
  expect(table.trait('Mara', 'Brawn')).toMatchObject({ rating: 5, dice: 3 });
  expect(table.sheet('Mara').xp).toBe(0);
});

test('WG-8 no trait goes above 6', () => {
  const table = grinTable().edit('Mara', ['xp'], 18);
  const on = table.choice('Mara', 'Brawn');
  expect(
    table.as('Mara', ADVANCE, { on }).as('Mara', ADVANCE, { on }).denied('Mara', ADVANCE, { on }),
  ).toContain('most allowed is 6');
});

test('WG-8 a new trait has 1 die, and sidekicks advance the same way', () => {
  const table = grinTable()
    .edit('Mara', ['xp'], 19)
    .as('Mara', ADVANCE, { on: { name: 'Poet' } });
  table
    .as('Mara', ADVANCE, { on: { name: 'Crow', sidekick: true } })
    .as('Mara', ADVANCE, { on: table.choice('Mara', 'Crow') });
  expect(table.trait('Mara', 'Poet')).toMatchObject({ rating: 1, dice: 1 });
  expect(table.sheet('Mara')).toMatchObject({ xp: 1, sidekicks: [{ rating: 2, dice: 2 }] });
});

test('WG-11 kept dice become a trait at the moment of a roll, once, under the cap of 4', () => {
  const table = grinTable().with('Ana', 'Wick: Scout (4), Poet (4)', { reserve: 2 }).call(['Wick']);
  expect(table.denied('Wick', RESERVE, { on: table.choice('Wick', 'Scout') })).toContain('most allowed is 4');
  table.as('Wick', RESERVE, { on: { name: 'Swimmer' }, dice: 2 });
  table.dice(4, 4).answer('Ana', 'roll.called', { choice: table.choice('Wick', 'Swimmer') });
  expect(table.card().roll.margin).toBe(2);
  expect(table.denied('Wick', RESERVE, { on: { name: 'Diver' } })).toContain('0 dice in reserve');
});

test('WG-15 a second specialty needs the option, or the GM’s overrule', () => {
  const table = grinTable();
  const second = table.choice('Mara', 'Wits', { specialty: 'Riddles' });
  expect(table.denied('Mara', SPECIALTY, second)).toContain('only one specialty');
  expect(table.fork().gm(SPECIALTY, 'Mara', second).said('Ana')).toContain('GM’s call');
  expect(
    table.set('specialtyLimit', 'trait').as('Mara', SPECIALTY, second).trait('Mara', 'Wits').specialty,
  ).toBe('Riddles');
});

test('WG-20 a foe that can grow no further is told its own limit, not a player’s', () => {
  const table = grinTable().foe('Titan (99)').edit('Titan', ['xp'], 6);
  const fields = { characterId: table.id('Titan'), on: table.choice('Titan', 'Titan') };
  expect(table.refused('GM', ADVANCE, fields)).toContain('the most allowed is 99');
});
