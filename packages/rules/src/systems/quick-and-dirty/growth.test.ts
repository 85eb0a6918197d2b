import { expect, test } from 'vitest';
import { brawl, quickTable, type QuickTable } from './testing/quick-table';

const [GROW, GROWTH, EXCHANGE] = [
  'quick-and-dirty.grow',
  'quick-and-dirty.growth',
  'quick-and-dirty.exchange',
];
const ended = () => quickTable().dice(4, 4).roll('Mara', ['Quick']).do('GM', 'session.end');
const swap = (table: QuickTable, trait: string, wanted: object = { name: 'Brave' }) => ({
  traitId: table.trait('Mara', trait).id,
  for: wanted,
});
const unused = (table: QuickTable) =>
  table.sheet('Mara').traits.flatMap(({ name, exchangeable }) => (exchangeable ? name : []));

test('QD-17 after a game session the GM lets each character add one trait', () => {
  const table = ended();
  expect(table.denied('Mara', GROW, { name: 'Brave' })).toMatch(/when the GM says so/);
  table.answer('GM', GROWTH).as('Mara', GROW, { name: 'Brave' });
  expect([table.bonuses('Mara').Brave, table.sheet('Pell').growth]).toEqual([1, 1]);
  expect(table.denied('Mara', GROW, { name: 'Tall' })).toMatch(/when the GM says so/);
});

test.each([0, 3])('QD-17 the GM can say %i, and foes get none', (traits) => {
  const table = ended().foe('Imp', ['Wings']).answer('GM', GROWTH, { traits });
  expect([table.sheet('Mara').growth, table.sheet('Imp').growth]).toEqual([traits, 0]);
});

test('QD-18 an unused trait becomes a new one with the same plusses, once', () => {
  const table = ended();
  table.as('Mara', EXCHANGE, swap(table, 'Strong'));
  expect(table.bonuses('Mara')).toEqual({ Brave: 2, Quick: 1, Cleaver: 1, 'First Aid': 1, Loud: 1 });
  expect(table.denied('Mara', EXCHANGE, swap(table, 'Brave'))).toMatch(/went unused/);
});

test('QD-18 an unused trait becomes plusses on another, one for one', () => {
  const table = ended();
  table.as('Mara', EXCHANGE, swap(table, 'Strong', { traitId: table.trait('Mara', 'Quick').id }));
  expect(table.bonuses('Mara')).toEqual({ Quick: 3, Cleaver: 1, 'First Aid': 1, Loud: 1 });
});

test('QD-18 a trait added to any roll is used, but only for that game session', () => {
  const table = brawl().dice(1, 2, 5, 5).attack('Mara', 'Ogre', ['Cleaver']);
  table.attack('Ogre', 'Mara').dice(1, 2, 5, 5).defend('Mara', ['Strong']).do('GM', 'turns.end');
  table.combat(['Mara']).dice(3, 3).place('Mara', ['Quick']).do('GM', 'turns.end');
  expect(unused(table)).toEqual([]);
  expect(unused(table.do('GM', 'session.start'))).toEqual(['First Aid', 'Loud']);
  table.dice(3, 3).roll('Mara', ['Loud']).do('GM', 'session.end');
  expect(unused(table)).toEqual(['Strong', 'Quick', 'Cleaver', 'First Aid']);
});

test('QD-18 a used or damaged trait, a swap for itself, or any with the option off is refused', () => {
  const table = ended().damage('Mara', 'Loud');
  const itself = { traitId: table.trait('Mara', 'Strong').id };
  expect(table.denied('Mara', EXCHANGE, swap(table, 'Quick'))).toMatch(/went unused/);
  expect(table.denied('Mara', EXCHANGE, swap(table, 'Loud'))).toMatch(/must be restored/);
  expect(table.denied('Mara', EXCHANGE, swap(table, 'Strong', itself))).toMatch(/different trait/);
  expect(table.set('exchanges', false).denied('Mara', EXCHANGE, swap(table, 'Strong'))).toMatch(
    /without exchanges/,
  );
});

test('QD-18 neither an exchange nor a new trait repeats a name on the sheet', () => {
  const table = ended().answer('GM', GROWTH);
  expect([
    table.denied('Mara', EXCHANGE, swap(table, 'Strong', { name: 'quick ' })),
    table.denied('Mara', GROW, { name: 'QUICK' }),
  ]).toEqual(Array(2).fill('Mara already has Quick. Name something new.'));
});
