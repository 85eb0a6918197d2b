import { expect, test } from 'vitest';
import { grinTable } from './testing/grin-table';

const PLEA = 'wicked-grin.plea';
const teamed = () =>
  grinTable().foe('Ogre (3)').conflict(['Mara', 'Pell'], ['Ogre']).help('Pell', 'Cook', 'Mara');

test('WG-17 the helper’s own player agrees, for one die on one roll, and shares the outcome', () => {
  const table = grinTable();
  table.as('Mara', 'wicked-grin.help.ask', { helperId: table.id('Pell') });
  expect(table.refused('Ana', 'prompt.answer', { promptId: table.prompt(PLEA).id })).toContain(
    'someone else',
  );
  table.answer('Ben', PLEA, table.choice('Pell', 'Cook')).dice(1, 1, 1).roll('Mara', 'Charm');
  expect(table.said()).toContain('Pell: shares the outcome');
  expect(table.trait('Pell', 'Cook').dice).toBe(3);
  expect(table.dice(1, 1).roll('Mara', 'Charm').card().roll.own.tally?.pool).toBe(2);
});

test('WG-17 a helper can say no', () => {
  const table = grinTable();
  table
    .as('Mara', 'wicked-grin.help.ask', { helperId: table.id('Pell') })
    .answer('Ben', PLEA, { traitId: null });
  expect(table.dice(1, 1).roll('Mara', 'Charm').card().roll.own.tally?.pool).toBe(2);
});

test('WG-17 in a conflict the helper takes the same loss, and helps until withdrawn', () => {
  const table = teamed().dice(1, 1, 1, 1, 1, 4, 4, 1).attack('Mara', 'Brawn', 'Ogre');
  expect([table.trait('Mara', 'Brawn').dice, table.trait('Pell', 'Cook').dice]).toEqual([2, 1]);
  expect(table.board.conflict?.round).toBe(2);
  expect(table.dice(1, 1, 1, 1, 1, 1).attack('Mara', 'Brawn', 'Ogre').card().roll.own.tally?.pool).toBe(3);
  table.as('Pell', 'wicked-grin.help.withdraw').dice(1, 1, 1, 1, 1).attack('Mara', 'Brawn', 'Ogre');
  expect(table.card().roll.own.tally?.pool).toBe(2);
});

test('WG-17 a helper can be beaten by the shared loss', () => {
  const table = teamed().dice(1, 1, 1, 1, 1, 4, 4, 4).attack('Mara', 'Brawn', 'Ogre');
  expect(table.trait('Pell', 'Cook')).toMatchObject({ dice: 0, fallen: true });
  expect([table.board.help, table.prompts('verdict').length]).toEqual([[], 1]);
});

test('WG-17 nobody both picks an opponent and helps in one round, or helps the other side', () => {
  const table = teamed().dice(1, 1, 1, 1, 1, 1).attack('Pell', 'Cook', 'Ogre');
  const offer = (name: string) =>
    table.denied('Pell', 'wicked-grin.help.give', { ...table.choice('Pell', 'Cook'), forId: table.id(name) });
  expect(table.board.help).toEqual([]);
  expect(offer('Mara')).toContain('already acted');
  expect(offer('Ogre')).toContain('same side');
});

test('WG-17 help given in a conflict ends with it', () => {
  const table = teamed().dice(4, 4, 4, 1, 1, 1, 1, 1).attack('Mara', 'Brawn', 'Ogre');
  expect(table.board.help).toEqual([]);
});

test('WG-14 a sidekick’s help lapses when sidekicks are switched off', () => {
  const table = grinTable().with('Ana', 'Wick: Poacher (4), Cook (4), Sidekick: Crow (2)');
  expect(table.help('Wick', 'Crow', 'Pell').board.help).toHaveLength(1);
  table.do('GM', 'table.set', { group: 'options', key: 'sidekicks', value: false });
  expect(table.board.help).toEqual([]);
});
