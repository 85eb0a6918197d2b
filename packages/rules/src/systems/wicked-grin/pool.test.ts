import { expect, test } from 'vitest';
import { duel, grinTable, type GrinTable } from './testing/grin-table';

const pool = (table: GrinTable) => table.card().roll.own.faces.length;
const withWick = (table: GrinTable) =>
  table.with('Ana', 'Wick: Scout (4) (Woods), Poet (2)', {
    sidekicks: [{ name: 'Crow', rating: 2 }],
    luckyShots: 3,
    quest: 'Home',
    questingDice: 5,
  });

test.each([
  ['worn', 4, 3],
  ['half', 4, 2],
  ['half', 3, 2],
  ['half', 1, 1],
])('WG-9 %s gear on %i current dice rolls %i, before bonuses', (gear, dice, rolled) => {
  const table = grinTable(1)
    .editTrait('Mara', 'Brawn', 'dice', dice)
    .editTrait('Mara', 'Brawn', 'gear', gear);
  expect(pool(table.roll('Mara', 'Brawn'))).toBe(rolled);
  expect(pool(table.roll('Mara', 'Brawn', { specialty: true, luckyShots: 1 }))).toBe(rolled + 3);
});

test('WG-9 a trait at none for want of gear cannot be rolled or pumped, and is no defeat', () => {
  const table = duel().editTrait('Mara', 'Brawn', 'gear', 'lost');
  expect(table.cannotRoll('Mara', 'Brawn', { specialty: true })).toContain('gear');
  expect(table.cannotRoll('Mara', 'Wits', table.pump('Mara', 'Brawn', 1))).toContain('gear');
  expect(table.board.conflict?.winner).toBeNull();
  expect(pool(table.editTrait('Mara', 'Brawn', 'gear', 'whole').dice(1, 1, 1, 1).roll('Mara', 'Brawn'))).toBe(
    4,
  );
});

test('WG-12 each lucky shot adds a die, and they refill with the game session', () => {
  const table = grinTable(1).roll('Mara', 'Charm', { luckyShots: 2 });
  expect([pool(table), table.sheet('Mara').luckyShots.left]).toEqual([4, 1]);
  expect(table.cannotRoll('Mara', 'Charm', { luckyShots: 2 })).toContain('1 lucky shot left');
  expect(table.do('GM', 'wicked-grin.rest').sheet('Mara').luckyShots.left).toBe(1);
  expect(table.do('GM', 'session.start').sheet('Mara').luckyShots.left).toBe(3);
});

test('WG-13 each questing die adds a die, and they refill with the game session', () => {
  const table = withWick(grinTable(1)).roll('Wick', 'Poet', { questingDice: 4 });
  expect([pool(table), table.sheet('Wick').questingDice.left]).toEqual([6, 1]);
  expect(table.cannotRoll('Wick', 'Poet', { questingDice: 2 })).toContain('1 questing die left');
  expect(table.do('GM', 'session.start').sheet('Wick').questingDice.left).toBe(5);
});

test('WG-13 by option +1 is a hit, for helpers too, while a lucky shot is still a die', () => {
  const table = withWick(grinTable()).set('plusOne', 'hit').help('Pell', 'Cook', 'Wick');
  table.dice(1, 1, 4).roll('Wick', 'Poet', { questingDice: 2, luckyShots: 1 });
  expect(table.card().roll.own.tally).toMatchObject({ pool: 3, hits: 4 });
});

test('WG-14 a sidekick rolls alone, or teams up with its owner', () => {
  const table = withWick(grinTable(1));
  const sidekickIds = [table.trait('Wick', 'Crow').id];
  expect(pool(table.roll('Wick', 'Crow'))).toBe(2);
  expect(pool(table.roll('Wick', 'Scout', { sidekickIds: [...sidekickIds, ...sidekickIds] }))).toBe(5);
  expect(table.cannotRoll('Wick', 'Crow', { sidekickIds })).toContain('another');
});

test('WG-14 a sidekick shares the loss, and at 0 is out while its owner fights on', () => {
  const table = withWick(grinTable()).foe('Ogre (2)').conflict(['Wick'], ['Ogre']);
  const sidekickIds = [table.trait('Wick', 'Crow').id];
  table.dice(1, 1, 1, 1, 1, 4, 4).attack('Wick', 'Scout', 'Ogre', { sidekickIds });
  expect([table.trait('Wick', 'Scout').dice, table.trait('Wick', 'Crow').dice]).toEqual([2, 0]);
  expect([table.board.conflict?.winner, table.prompts()]).toEqual([null, []]);
  expect(table.card().text).toContain('Wick’s sidekick Crow: out of the conflict.');
  expect(table.cannotRoll('Wick', 'Scout', { sidekickIds })).toContain('Crow has no dice');
});

test('WG-15 a specialty is worth 2 dice, on its own trait only', () => {
  const table = grinTable(1);
  expect(pool(table.roll('Mara', 'Brawn', { specialty: true }))).toBe(6);
  expect(table.cannotRoll('Mara', 'Wits', { specialty: true })).toContain('Wits has no specialty');
});

test('WG-16 a 4-dice trait that pumps all of a 2-dice trait rolls 6, and is not beaten', () => {
  const table = duel();
  table.dice(4, 1, 1, 1, 1, 1, 4, 1, 1).attack('Mara', 'Brawn', 'Ogre', table.pump('Mara', 'Charm', 2));
  expect([pool(table), table.trait('Mara', 'Charm').dice]).toEqual([6, 0]);
  expect(table.edit('Mara', ['notes'], 'Tired').board.conflict?.winner).toBeNull();
  expect(table.cannotRoll('Mara', 'Charm')).toContain('no dice left');
});

test('WG-16 from 1 die up to the current dice of a second trait', () => {
  const table = grinTable(1);
  expect(table.cannotRoll('Mara', 'Brawn', table.pump('Mara', 'Wits', 0))).toContain('from 1');
  expect(table.cannotRoll('Mara', 'Brawn', table.pump('Mara', 'Brawn', 1))).toContain('second trait');
  expect(table.cannotRoll('Mara', 'Brawn', table.pump('Pell', 'Cook', 1))).toContain('of your own');
  table.roll('Mara', 'Brawn', table.pump('Mara', 'Wits', 1));
  expect(table.cannotRoll('Mara', 'Brawn', table.pump('Mara', 'Wits', 3))).toContain('only 2 dice');
});

test('WG-17 a pool is current dice, then gear, then every bonus', () => {
  const table = withWick(grinTable(1))
    .editTrait('Wick', 'Scout', 'dice', 3)
    .editTrait('Wick', 'Scout', 'gear', 'half');
  table.help('Pell', 'Cook', 'Wick').help('Mara', 'Wits', 'Wick');
  table.roll('Wick', 'Scout', {
    specialty: true,
    luckyShots: 1,
    questingDice: 3,
    ...table.pump('Wick', 'Poet', 2),
  });
  expect(pool(table)).toBe(2 + 2 + 1 + 3 + 2 + 2);
});

test('WG-10 a sidekick cannot help anyone once sidekicks are off', () => {
  const table = withWick(grinTable()).set('sidekicks', false);
  const offer = { traitId: table.trait('Wick', 'Crow').id, forId: table.id('Mara') };
  expect(table.denied('Wick', 'wicked-grin.help.give', offer)).toBe('This table plays without sidekicks.');
});
