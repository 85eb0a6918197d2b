import { expect, test } from 'vitest';
import type { Plan } from './creation';
import { BESTIARY, READY_MADE } from './ready-made';
import { MARA, QuickTable, plan, quickTable } from './testing/quick-table';

const refusal = (made: Plan, table = new QuickTable()) =>
  table.refused('Ana', 'character.create', { name: 'Wick', plan: made });

test('QD-1 a new character has six traits, each worth +1', () => {
  const table = new QuickTable().with('Ana', 'Wick', ['A', 'B', 'C', 'D', 'E', '🧙‍♀️']);
  expect(table.sheet('Wick').status).toBe('active');
  expect(table.bonuses('Wick')).toEqual({ A: 1, B: 1, C: 1, D: 1, E: 1, '🧙‍♀️': 1 });
});

test('QD-1 a broken budget is refused, and says by how much', () => {
  expect(refusal(plan([...MARA, 'Tall']))).toMatch(/6 traits.*1 over/);
  expect(refusal(plan(['Strong', 'Quick']))).toMatch(/4 under/);
  expect(refusal(plan([]))).toMatch(/at least one trait/);
});

test('QD-1 the GM sets the number of traits', () => {
  const table = new QuickTable().set('traitCount', 3);
  expect(refusal(plan(MARA), table)).toMatch(/3 traits.*3 over/);
  expect(table.with('Ana', 'Wick', ['A', 'B', 'C']).sheet('Wick').status).toBe('active');
});

test('QD-1 the GM can allow a broken budget, as an overrule', () => {
  const table = new QuickTable().with('Ana', 'Wick', ['Strong +7'], { anyway: true });
  expect(table.cannotRoll('Wick')).toMatch(/still a draft/);
  table.answer('GM', 'character.review');
  expect([table.sheet('Wick').status, table.last('note').overrule]).toEqual(['active', true]);
});

test.each(READY_MADE)('QD-1 the ready-made $name is legal', (blueprint) => {
  const table = new QuickTable().do('Ana', 'character.create', { ...blueprint });
  expect(table.sheet(blueprint.name)).toMatchObject({ status: 'active', problems: [] });
});

test('QD-2 a +3 trait uses three of the six', () => {
  expect(quickTable().bonuses('Pell')).toEqual({ Clever: 3, Handy: 1, Sly: 1, Calm: 1 });
  expect(refusal(plan(['Clever +3', 'A', 'B', 'C', 'D']))).toMatch(/1 over/);
  expect(refusal(plan(['Clever +6', 'Dim +0']))).toMatch(/Plusses must be/);
});

test('QD-2 the GM sends a character back, and its player makes it again', () => {
  const table = quickTable().gm('character.review', 'Pell', { allow: false, reason: 'Too narrow' });
  expect(table.cannotRoll('Pell')).toMatch(/Too narrow/);
  table.with('Ben', 'Pell', MARA, { draftId: table.id('Pell') }).answer('GM', 'character.review');
  expect([table.sheet('Pell').status, table.bonuses('Pell').Strong]).toEqual(['active', 2]);
});

test('QD-2 a trait is listed once, with its plusses', () => {
  expect(refusal(plan(['Clever +3', 'clever +3']))).toBe(
    'Clever is there twice. Give it another plus instead.',
  );
});

test('QD-2 a player cannot raise a trait by hand', () => {
  const table = quickTable();
  const path = ['traits', table.trait('Mara', 'Quick').id, 'plus'];
  expect(table.denied('Mara', 'character.set', { path, value: 3 })).toMatch(/Only the GM/);
});

test('QD-3 the same weakness cannot be listed twice, whatever its case', () => {
  for (const again of ['Vain', 'vAIN', ' vain '])
    expect(refusal(plan(MARA, { weaknesses: ['Vain', again] }))).toMatch(/Vain is there twice/);
});

test('QD-3 a character has one or two weaknesses, which cost nothing', () => {
  for (const weaknesses of [[], ['A', 'B', 'C']])
    expect(refusal(plan(MARA, { weaknesses }))).toMatch(/one or two/);
  const table = new QuickTable().with('Ana', 'Wick', [], { plan: plan(MARA, { weaknesses: ['A', 'B'] }) });
  expect(table.sheet('Wick')).toMatchObject({ status: 'active', weaknesses: [{ name: 'A' }, { name: 'B' }] });
});

test('QD-4 a class is one to three words', () => {
  for (const label of [' ', 'Very Old Pirate Cook'])
    expect(refusal(plan(MARA, { class: label }))).toMatch(/one to three words/);
  const table = new QuickTable().with('Ana', 'Wick', [], { plan: plan(MARA, { class: 'Old Pirate Cook' }) });
  expect(table.sheet('Wick')).toMatchObject({ status: 'active', class: 'Old Pirate Cook' });
});

test('QD-5 an item at creation uses a trait, and waits for the GM', () => {
  expect(refusal(plan([...MARA, 'Sword (item)']))).toMatch(/1 over/);
  const table = new QuickTable().with('Ana', 'Wick', ['Bold +5', 'Sword (item)']);
  expect(table.cannotRoll('Wick')).toMatch(/only if the GM agrees: Sword/);
  table.answer('GM', 'character.review').dice(3, 4).roll('Wick', ['Sword']);
  expect(table.result()).toEqual([8, 'success']);
});

test('QD-5 an item granted in play is free, and only the GM grants one', () => {
  const table = quickTable().grant('Mara', 'Shield');
  expect(
    table
      .dice(1, 2)
      .roll('Mara', Object.keys(table.bonuses('Mara')))
      .result(),
  ).toEqual([10, 'success']);
  expect(table.denied('Mara', 'character.add', { path: ['traits'], item: { name: 'Axe' } })).toMatch(
    /Only the GM/,
  );
});

test('QD-11 there are six heroes and a dozen foes: minions of 1 or 2 traits, rivals of 3 or 4, bosses of 6', () => {
  expect([READY_MADE.length, BESTIARY.length]).toEqual([6, 12]);
  const sizes: Record<string, number[]> = { Minion: [1, 2], Rival: [3, 4], Boss: [6] };
  const table = new QuickTable();
  for (const foe of BESTIARY) {
    const sheet = table.do('GM', 'foe.create', { ...foe }).sheet(foe.name);
    expect(sizes[sheet.class], foe.name).toContain(sheet.traits.length);
  }
});
