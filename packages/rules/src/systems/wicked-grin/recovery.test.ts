import { expect, test } from 'vitest';
import { duel, grinTable } from './testing/grin-table';

const RESTORE = 'wicked-grin.restore';

test('WG-7 a player restores their own harm, never above the rating', () => {
  const table = grinTable().editTrait('Mara', 'Brawn', 'dice', 0);
  const brawn = table.choice('Mara', 'Brawn');
  expect(table.as('Mara', RESTORE, { ...brawn, dice: 3 }).trait('Mara', 'Brawn')).toMatchObject({
    dice: 3,
    fallen: false,
  });
  expect(table.denied('Mara', RESTORE, { ...brawn, dice: 2 })).toContain('above its rating');
});

test('WG-7 in a conflict only the GM restores dice', () => {
  const table = duel().editTrait('Mara', 'Brawn', 'dice', 2);
  const one = table.choice('Mara', 'Brawn', { dice: 1 });
  expect(table.denied('Mara', RESTORE, one)).toContain('only the GM');
  expect(table.gm(RESTORE, 'Mara', one).trait('Mara', 'Brawn').dice).toBe(3);
});

test('WG-7 only the GM restores pumped dice', () => {
  const table = grinTable(1).editTrait('Mara', 'Wits', 'dice', 2);
  const one = table.choice('Mara', 'Wits', { dice: 1 });
  table.roll('Mara', 'Brawn', table.pump('Mara', 'Wits', 2)).as('Mara', RESTORE, one);
  expect(table.denied('Mara', RESTORE, one)).toContain('Pumped dice');
  expect(table.gm(RESTORE, 'Mara', one).trait('Mara', 'Wits')).toMatchObject({ dice: 2, pumped: 1 });
});

test('WG-7 the GM’s rest restores every trait of the party, and mends no gear or foe', () => {
  const table = grinTable(1).foe('Rat (2)').editTrait('Rat', 'Rat', 'dice', 1);
  table.editTrait('Pell', 'Cook', 'dice', 0).editTrait('Pell', 'Cook', 'gear', 'worn');
  table.roll('Mara', 'Brawn', table.pump('Mara', 'Wits', 3));
  expect(table.refused('Ana', 'wicked-grin.rest')).toContain('Only the GM');
  table.do('GM', 'wicked-grin.rest');
  expect(table.trait('Mara', 'Wits')).toMatchObject({ dice: 3, pumped: 0 });
  expect(table.trait('Pell', 'Cook')).toMatchObject({ dice: 3, fallen: false, gear: 'worn' });
  expect(table.trait('Rat', 'Rat').dice).toBe(1);
});

test('WG-7 someone named twice rests once', () => {
  const table = grinTable();
  table.do('GM', 'wicked-grin.rest', { characterIds: [table.id('Mara'), table.id('Mara')] });
  expect(table.last('note').text).toBe('Mara rested, and every trait is back to its rating.');
});
