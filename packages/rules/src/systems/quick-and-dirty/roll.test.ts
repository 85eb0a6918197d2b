import { expect, test } from 'vitest';
import { TARGETS } from './terms';
import { quickTable } from './testing/quick-table';

test('QD-6 a task adds the plusses of each trait named, once, and must reach 8', () => {
  const table = quickTable();
  expect(table.dice(2, 3).roll('Mara', ['Strong', 'Quick']).result()).toEqual([8, 'success']);
  expect(table.said()).toBe('Mara rolled 2 + 3, Strong +2, Quick +1, for 8. Success, needing 8.');
  expect(table.dice(2, 3).roll('Mara', ['Strong', 'Strong']).result()).toEqual([7, 'failure']);
  expect(table.dice(4, 4).roll('Mara').result()).toEqual([8, 'success']);
});

test.each([
  ['Ordinary', 8],
  ['Very difficult', 10],
  ['Nearly impossible', 12],
])('QD-6 %s is %i, and equal succeeds', (name, target) => {
  expect(TARGETS).toContainEqual({ name, target });
  const table = quickTable();
  expect(
    table
      .dice(3, target - 6)
      .roll('Pell', ['Clever'], { target })
      .result(),
  ).toEqual([target, 'success']);
  expect(
    table
      .dice(2, target - 6)
      .roll('Pell', ['Clever'], { target })
      .result(),
  ).toEqual([target - 1, 'failure']);
});

test('QD-6 the GM can correct the target that a player picked', () => {
  const table = quickTable().dice(4, 5).roll('Mara').correct({ difficulty: 10 });
  expect(table.result()).toEqual([9, 'failure']);
});

test('QD-6 a hidden target reaches no player', () => {
  const table = quickTable().call('Mara', { kind: 'task', target: 47 }, { termsHidden: true });
  expect(table.knownTo('Ana')).not.toContain('"target":47');
  table.dice(4, 5).answer('Ana', 'roll.called');
  expect([table.card().roll.difficulty, table.card('Ana').roll.difficulty]).toEqual([47, null]);
  expect(table.said('Ana')).toBe('Mara rolled 4 + 5, for 9. Failure.');
});

test('QD-6 a roll with another’s trait, no target or no attack to answer is refused', () => {
  const table = quickTable();
  const borrowed = { choice: table.choice('Pell', ['Sly']), terms: { kind: 'task' } };
  expect(table.denied('Mara', 'roll.make', borrowed)).toMatch(/no longer on the sheet/);
  expect(table.cannotRoll('Mara', [], { target: null })).toMatch(/what the target is/);
  expect(table.cannotRoll('Mara', [], { kind: 'defence' })).toMatch(/in answer to an attack/);
});

test('QD-7 the GM takes 2 off when calling for a roll, and it never counts twice', () => {
  for (const outOfClass of [false, true]) {
    const table = quickTable().call('Mara', { kind: 'task', outOfClass: true });
    table.dice(4, 5).answer('Ana', 'roll.called', { choice: { outOfClass } });
    expect(table.result()).toEqual([7, 'failure']);
  }
});

test('QD-7 the GM sets the penalty and the target when approving a roll', () => {
  const table = quickTable().set('approveRolls', true, 'settings').roll('Mara', ['Strong']);
  const terms = { kind: 'task', target: 10, outOfClass: true };
  table.answer('GM', 'roll.approval', { choice: table.choice('Mara', ['Strong']), terms });
  expect(table.dice(4, 5).answer('Ana', 'roll.called').result()).toEqual([9, 'failure']);
});

test('QD-8 a natural 12 always succeeds, and a natural 2 always fails', () => {
  const table = quickTable();
  expect(table.dice(6, 6).roll('Mara', [], { target: 12, outOfClass: true }).result()).toEqual([
    10,
    'success',
  ]);
  expect(table.dice(1, 1).roll('Pell', ['Clever', 'Handy', 'Sly', 'Calm']).result()).toEqual([8, 'failure']);
  expect(table.said()).toMatch(/Failure, a natural 2/);
});

test('QD-8 a total of 12 or 2 is no natural', () => {
  const table = quickTable();
  expect(table.dice(5, 5).roll('Mara', ['Strong'], { target: 13 }).result()).toEqual([12, 'failure']);
  expect(table.dice(2, 2).roll('Mara', [], { target: 2, outOfClass: true }).result()).toEqual([2, 'success']);
});
