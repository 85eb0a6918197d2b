import { expect, test } from 'vitest';
import { grinTable, duel } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

test('a defender sees what was declared, and both sides pay when the dice are thrown', () => {
  const table = grinTable(1);
  table.roll('Pell', 'Thief', table.pump('Pell', 'Cook', 1), table.versus('Mara', 'contest'));
  expect(table.view('Ana').at(-1)).toMatchObject({
    data: { declared: [{ value: 3 }, { value: 1 }], request: null },
  });
  expect(table.trait('Pell', 'Cook').dice).toBe(3);
  table.answer('Ana', 'roll.defence', { choice: table.choice('Mara', 'Wits', { luckyShots: 2 }) });
  expect([table.trait('Pell', 'Cook').dice, table.sheet('Mara').luckyShots.left]).toEqual([2, 1]);
  expect(table.card().roll.opposing?.faces).toHaveLength(5);
});

test('a foe’s attack wears down the trait that the defender answers with', () => {
  const table = duel().attack('Ogre', 'Hide', 'Mara');
  table.dice(4, 4, 1, 1, 1).answer('Ana', 'roll.defence', { choice: table.choice('Mara', 'Wits') });
  expect(table.trait('Mara', 'Wits').dice).toBe(1);
});

test('a shot that was spent elsewhere meanwhile is not spent again', () => {
  const table = grinTable(1).call(['Mara']);
  table.roll('Mara', 'Wits', { luckyShots: 3 }, table.versus('Pell', 'contest'));
  table.answer('Ana', 'roll.called', { choice: table.choice('Mara', 'Wits', { luckyShots: 1 }) });
  expect([table.prompts(), table.sheet('Mara').luckyShots.left]).toEqual([[], 2]);
});

test('a hidden roll reaches its roller, though the defender’s answer throws it', () => {
  const table = grinTable(1);
  table
    .roll('Mara', 'Wits', {}, { ...table.versus('Pell', 'contest'), visibility: 'gm' })
    .answer('Ben', 'roll.defence');
  expect(table.card('Ana').roll.own.faces).toHaveLength(3);
  expect(table.log('spectator').map(({ kind }) => kind)).not.toContain('roll');
});

test('typed faces that do not fit are never left for the defender to trip over', () => {
  const table = grinTable(1);
  const typed = (...faces: number[]) => ({ ...table.versus('Pell', 'contest'), faces });
  expect(table.cannotRoll('Mara', 'Wits', {}, typed(6, 6))).toContain('needs more');
  expect(
    table
      .roll('Mara', 'Wits', {}, typed(6, 6, 6))
      .editTrait('Mara', 'Wits', 'dice', 2)
      .prompts(),
  ).toEqual([]);
});

test('an opposed roll is the attacker’s, though the defender’s answer throws the dice', () => {
  const table = grinTable(1);
  table.roll('Mara', 'Wits', {}, table.versus('Pell', 'contest')).answer('Ben', 'roll.defence');
  expect(table.last('roll', 'spectator').author?.name).toBe('Ana');
  table
    .roll('Mara', 'Wits', {}, { ...table.versus('Pell', 'contest'), visibility: 'blind' })
    .answer('Ben', 'roll.defence');
  expect(table.last('blind-roll', 'Ben').text).toBe('Ana made a roll that only the GM can see.');
});
