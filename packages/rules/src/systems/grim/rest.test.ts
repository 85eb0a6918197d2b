import { expect, test } from 'vitest';
import { grimTable, skirmish } from './testing/grim-table';

const weary = () =>
  grimTable().at('Mara', 1).edit('Mara', ['exhausted'], true).edit('Mara', ['temporary'], 2);
const camp = () => grimTable().scar('Mara', 3, 5).rest();
const lateRest = () => weary().pool(5).dice(1, 1, 1, 1, 1, 1).do('GM', 'grim.rest');

test.each([
  [
    [2, 3],
    [8, 3, 5],
  ],
  [
    [3, 4],
    [8, 1, 5],
  ],
  [
    [4, 4],
    [8, 5],
  ],
  [
    [6, 6],
    [8, 5],
  ],
])('GR-18 Medicine +2 on %o lowers Severity 3 by the degree', (faces, health) => {
  const table = camp();
  expect(
    table
      .dice(...faces)
      .roll('Pell', table.treating('Mara', 'Scar 3'), 'medicine')
      .health('Mara'),
  ).toEqual(health);
});

test('GR-18 each trauma has one try a rest, whoever makes it', () => {
  const table = camp().with('Ben', 'Wick', ['passion', 'wits', 'might']);
  const terms = table.treating('Mara', 'Scar 5');
  expect(table.dice(1, 1).roll('Pell', terms).cannotRoll('Wick', terms)).toMatch(/one try this rest/);
  table.dice(4, 4).roll('Wick', table.treating('Mara', 'Scar 3'), 'passion');
  expect(table.rest().dice(4, 4).roll('Wick', terms, 'passion').health('Mara')).toEqual([8, 2]);
});

test('GR-18 the untrained roll at +0, and may push', () => {
  const table = grimTable().scar('Pell', 3).rest();
  expect(table.dice(3, 4).roll('Mara', table.treating('Pell', 'Scar 3'), 'medicine').result()).toEqual([
    7,
    false,
    0,
  ]);
  expect(table.dice(4, 5).push().health('Pell')).toEqual([8, 1]);
});

test('GR-18 not oneself, not with another skill, and not outside a rest', () => {
  const table = camp();
  const terms = table.treating('Mara', 'Scar 3');
  expect(table.cannotRoll('Mara', terms)).toMatch(/their own trauma/);
  expect(table.cannotRoll('Pell', terms, 'wits')).toMatch(/Passion or Medicine/);
  expect(table.do('GM', 'grim.rest.end').cannotRoll('Pell', terms)).toMatch(/uninterrupted rest/);
  expect(table.rest().fate('time').cannotRoll('Pell', terms)).toMatch(/uninterrupted rest/);
});

test('GR-19 a rest adds a die, ends Exhausted, restores Resolve and drops what is temporary', () => {
  const table = weary().scar('Mara', 2).rest();
  expect([table.board.fate, table.health('Mara')]).toEqual([1, [8, 2]]);
  expect(table.sheet('Mara')).toMatchObject({ exhausted: false, temporary: 0 });
});

test('GR-19 by the option a rest gives 2d6, up to the maximum', () => {
  const table = weary().at('Pell', 7).set('recovery', 'dice').rest(1, 2, 6, 6);
  expect([table.health('Mara'), table.health('Pell'), table.sheet('Pell').temporary]).toEqual([[4], [8], 0]);
});

test('GR-19 an interrupted rest gives nothing, and its die stays', () => {
  const table = weary().do('GM', 'grim.rest').answer('GM', 'grim.rest', { interrupted: true });
  expect([table.board.fate, table.board.camp, table.health('Mara')]).toEqual([1, null, [1]]);
  expect(table.sheet('Mara')).toMatchObject({ exhausted: true, temporary: 2 });
});

test('GR-19 a rest that fills the pool waits for the checks, and then mends what they cost', () => {
  const table = lateRest();
  expect(table.refused('GM', 'grim.rest')).toMatch(/already resting/);
  expect(table.dice(3, 3).comply('Mara').asked()).toEqual(['roll.called']);
  table.dice(1, 2).comply('Pell').answer('GM', 'grim.rest');
  expect([table.health('Pell'), table.sheet('Pell').supplies, table.asked()]).toEqual([[8], 3, []]);
});

test('GR-19 a fight interrupts a rest at any stage, and nobody rests in one', () => {
  const table = skirmish(weary().do('GM', 'grim.rest'));
  expect([table.asked(), table.refused('GM', 'grim.rest')]).toEqual([
    [],
    'Nobody can rest in a fight. End it first.',
  ]);
  const late = skirmish(lateRest()).do('GM', 'turns.end');
  expect(late.dice(3, 4).comply('Mara').dice(3, 4).comply('Pell').asked()).toEqual([]);
});

test('GR-19 Exhausted takes nothing off a roll', () => {
  expect(weary().dice(4, 4).roll('Mara').result()).toEqual([8, true, 1]);
});

test('GR-18 a failed treatment names its patient', () => {
  const table = grimTable().scar('Mara', 3).rest();
  expect(table.dice(1, 1).roll('Pell', table.treating('Mara', 'Scar 3')).said()).toMatch(
    /^A treatment for Mara/,
  );
});
