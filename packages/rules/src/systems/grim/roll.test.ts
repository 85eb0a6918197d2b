import { expect, test } from 'vitest';
import { grimTable } from './testing/grim-table';

test('GR-1 a roll adds one skill, and the abilities and items that apply', () => {
  const table = grimTable().take('Mara', 'relic', 'bow').add('Mara', 'abilities', { name: 'Grip', bonus: 3 });
  table.dice(2, 3).roll('Mara', {}, 'might', 'Grip', 'Saint’s finger bone', 'Grip');
  expect(table.result()).toEqual([11, true, 4]);
  expect(table.dice(2, 3).roll('Mara', {}, 'stealth').result()).toEqual([5, false, 2]);
  expect(table.cannotRoll('Mara', {}, 'flying')).toMatch(/no such skill/);
});

test.each([
  [{}, [4, 4], [8, true, 1]],
  [{}, [3, 4], [7, false, 0]],
  [{ dc: 12 }, [6, 6], [12, false, 0]],
  [{ dc: 1 }, [1, 1], [2, true, 1]],
])('GR-1 the total must beat the DC, with no automatic results: %o %o', (terms, faces, result) => {
  expect(
    grimTable()
      .dice(...faces)
      .roll('Mara', terms)
      .result(),
  ).toEqual(result);
});

test('GR-1 the GM corrects the DC that a player entered', () => {
  expect(grimTable().dice(4, 4).roll('Mara').correct({ difficulty: 10 }).result()).toEqual([8, false, 2]);
});

test('GR-2 the degree is the gap, and a hidden DC keeps it from the players', () => {
  const table = grimTable().call('Mara', { kind: 'action', dc: 11 }, { termsHidden: true });
  expect(table.dice(3, 4).comply('Mara').result()).toEqual([7, false, 4]);
  expect(table.card('Ana').roll).toMatchObject({ difficulty: null, degree: null, success: false });
  expect(table.card('Ana').text).not.toMatch(/11|by 4/);
});

test.each([
  [{ advantage: true }, [2, 6, 5], 11],
  [{ advantage: true }, [3, 3, 3], 6],
  [{ disadvantage: true }, [2, 6, 5], 7],
  [{ advantage: true, disadvantage: true }, [2, 6], 8],
])('GR-3 %o on %o comes to %i', (terms, faces, total) => {
  expect(
    grimTable()
      .dice(...faces)
      .roll('Mara', terms)
      .result()[0],
  ).toBe(total);
});

test.each([
  [[4, 5], 8],
  [[4, 4], 5],
  [[1, 1], 5],
])('GR-5 a save against DC 8 on %o leaves Resolve %i, whatever armour is worn', (faces, resolve) => {
  const table = grimTable()
    .take('Mara', 'mail')
    .dice(...faces);
  expect(table.roll('Mara', { kind: 'save', dc: 8, damage: 3 }).health('Mara')).toEqual([resolve]);
});

test('GR-5 a tie with the effect’s own roll sets it off', () => {
  const terms = { kind: 'save', effectBonus: 2, damage: 1 };
  const table = grimTable().dice(5, 5, 4, 4).roll('Mara', terms);
  expect([table.result(), table.health('Mara')]).toEqual([[10, false, 0], [7]]);
  table.dice(5, 6, 4, 4).roll('Mara', terms);
  expect([table.result(), table.health('Mara')]).toEqual([[11, true, 1], [7]]);
});

test('GR-6 a 9 against Armor 6 deals 3, a 6 misses, and a weapon adds its damage to a hit', () => {
  const table = grimTable().foe('Ghoul', { resolve: 20 }).take('Mara', 'spear', 'hatchet');
  const ghoul = table.versus('Ghoul');
  expect(table.dice(4, 5).roll('Mara', ghoul).health('Ghoul')).toEqual([17]);
  expect(table.dice(3, 3).roll('Mara', ghoul, null, 'Boar spear').health('Ghoul')).toEqual([17]);
  expect(table.dice(3, 4).roll('Mara', ghoul, null, 'Boar spear', 'Hatchet').health('Ghoul')).toEqual([14]);
  expect(table.correct({ own: { ignore: [0] } }).health('Ghoul')).toEqual([15]);
  expect(table.cannotRoll('Mara', table.versus('Mara'))).toMatch(/someone else/);
});

test('GR-6 a hit on a foe with hidden numbers gives away neither Armor nor damage', () => {
  const table = grimTable().foe('Ghoul', {}, { numbersHidden: true });
  table.dice(4, 5).roll('Mara', table.versus('Ghoul'));
  expect(table.card('Ana').text).toBe('An attack on Ghoul. Mara rolled 4 + 5, for 9. A hit. Ghoul: is hurt.');
});

test.each([
  [[6, 6], false, 7],
  [[4, 4], false, 7],
  [[3, 4], false, 8],
  [[1, 2], false, 4],
  [[3, 4], true, 7],
  [[1, 2], true, 4],
])('GR-13 a check of %o (a failure always costs: %s) leaves Resolve %i', (faces, option, resolve) => {
  const table = option ? grimTable().set('failureAlwaysCosts', true) : grimTable();
  expect(
    table
      .dice(...faces)
      .check('Mara')
      .health('Mara'),
  ).toEqual([resolve]);
});

test('GR-13 a check adds Will and no other skill', () => {
  const table = grimTable().with('Ana', 'Wick', ['will', 'might', 'wits']);
  expect(table.dice(3, 3).roll('Wick', { kind: 'resolve' }, 'might').result()).toEqual([8, true, 1]);
});

test('GR-13 the point for a success brings neither trauma nor death', () => {
  const table = grimTable().at('Mara', 0).dice(6, 6).check('Mara');
  expect(table.health('Mara')).toEqual([0]);
  expect(table.scar('Mara', 1, 2).dice(6, 6).check('Mara').asked()).toEqual([]);
});

test('GR-13 the consequences of a blind check wait for the GM', () => {
  const table = grimTable()
    .call('Mara', { kind: 'resolve' }, { visibility: 'blind' })
    .dice(1, 2)
    .comply('Mara');
  expect(table.health('Mara')).toEqual([8]);
  expect(table.do('GM', 'roll.apply', { entryId: table.card().id }).health('Mara')).toEqual([4]);
});

test.each([
  [false, 8],
  [true, 6],
])(
  'GR-16 each trauma is -1 to actions, and to saves and initiative only by the option (%s)',
  (option, spared) => {
    const table = (option ? grimTable().set('penaltyOnEveryRoll', true) : grimTable()).scar('Mara', 1, 5);
    const total = (terms = {}) => table.dice(4, 4).roll('Mara', terms).result()[0];
    expect([total(), total(table.versus('Pell'))]).toEqual([6, 6]);
    expect([total({ kind: 'save' }), total({ kind: 'resolve' })]).toEqual([spared, spared]);
    expect(table.dice(4, 4).fight(['Mara']).result()[0]).toBe(spared);
  },
);
