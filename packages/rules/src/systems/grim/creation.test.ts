import { expect, test } from 'vitest';
import { BESTIARY, READY_MADE } from './ready-made';
import { GrimTable, MARA, grimTable, plan } from './testing/grim-table';

const scholar = () => grimTable().with('Ana', 'Wick', ['will', 'nature', 'history']);

test('GR-23 Will +2, Nature +1 and History +1 give the rulebook’s statline', () => {
  const table = scholar();
  expect(table.stats('Wick')).toMatchObject({ maxResolve: 13, resolve: 13, traumaSlots: 3, itemSlots: 7 });
  expect(table.sheet('Wick')).toMatchObject({ gold: 1, supplies: 4, traits: [] });
});

test.each<readonly [string, object]>([
  ['will', { maxResolve: 10, resolve: 10 }],
  ['nature', { maxResolve: 9, resolve: 9, itemSlots: 7 }],
  ['passion', { maxResolve: 9, resolve: 9 }],
  ['might', { itemSlots: 7 }],
  ['scavenging', { supplies: 5 }],
  ...['agility', 'wits', 'stealth'].map((id) => [id, { initiative: 1 }] as const),
  ...['history', 'medicine', 'smithing', 'commerce'].map((id) => [id, { wage: 1 }] as const),
])('GR-23 a point of %s gives %o', (id, gain) => {
  const base = {
    maxResolve: 8,
    resolve: 8,
    traumaSlots: 2,
    itemSlots: 6,
    armor: 6,
    initiative: 0,
    supplies: 4,
    wage: 0,
  };
  const table = new GrimTable().do('GM', 'foe.create', {
    name: 'Wick',
    plan: { skills: [{ id, level: 1 }] },
  });
  expect(table.stats('Wick')).toEqual({ ...base, ...gain });
});

test.each([
  [plan(['will', 'wits']), /one skill at \+2/],
  [plan([...MARA, 'wits']), /one skill at \+2/],
  [plan(['will', 'will', 'wits']), /only once/],
  [plan(['will', 'flying', 'wits']), /no such skill/],
  [plan(MARA, ['knife', 'coat', 'relic', 'pack']), /at most 3 items/],
  [{ ...plan(MARA), ability: { name: 'Mighty', bonus: 2 } }, /at most \+1/],
  [{ minor: { bonus: 9, armor: 9, resolve: 9 } }, /full sheet/],
])('GR-23 a plan that breaks the rules is refused (%#)', (broken, reason) => {
  expect(new GrimTable().refused('Ana', 'character.create', { name: 'Wick', plan: broken })).toMatch(reason);
});

test.each(READY_MADE)('GR-23 $name is legal, and has all that is listed', (blueprint) => {
  const sheet = new GrimTable().do('Ana', 'character.create', { ...blueprint }).sheet(blueprint.name);
  expect([sheet.status, sheet.items.map(({ stock }) => stock)]).toEqual(['active', blueprint.plan.gear]);
});

test.each(BESTIARY)('GR-32 $name can be brought into play', (blueprint) => {
  const sheet = new GrimTable().do('GM', 'foe.create', { ...blueprint }).sheet(blueprint.name);
  expect([sheet.status, sheet.items.map(({ stock }) => stock)]).toEqual(['active', blueprint.plan.gear]);
});

test('GR-23 changing a skill updates statlines, and keeps harm taken', () => {
  const table = scholar().harm('Wick', 3);
  table.do('GM', 'grim.list.save', { skill: { id: 'will', name: 'Grit', group: 'Attributes', resolve: 4 } });
  expect(table.stats('Wick')).toMatchObject({ maxResolve: 17, resolve: 14, traumaSlots: 4 });
  expect(table.dice(3, 3).check('Wick').card().text).toMatch(/Grit \+2/);
});

test('GR-23 a dropped skill counts for nothing, and comes back with nothing lost', () => {
  const table = scholar().scar('Wick', 1, 2, 3).at('Wick', 2);
  const [sheet, skill] = [table.sheet('Wick'), table.board.skills[0]];
  table.do('GM', 'grim.list.drop', { list: 'skills', itemId: 'will' });
  expect(table.stats('Wick')).toMatchObject({ maxResolve: 9, resolve: 0, traumaSlots: 2 });
  expect(table.fork().dice(4, 4).check('Wick').result()).toEqual([8, true, 1]);
  expect(table.do('GM', 'grim.list.save', { skill }).sheet('Wick')).toEqual(sheet);
  expect(table.health('Wick')).toEqual([2, 1, 2, 3]);
});

test('GR-24 trade levels are the starting gold and a month’s wage', () => {
  const table = grimTable();
  const gold = () => ['Mara', 'Pell'].map((name) => table.sheet(name).gold);
  expect(gold()).toEqual([2, 3]);
  table.do('GM', 'grim.work', { months: 3 }).do('GM', 'grim.work', { characterIds: [table.id('Pell')] });
  expect(gold()).toEqual([8, 15]);
});

test('GR-23 a player cannot start with a skill that the table has dropped', () => {
  const table = grimTable().do('GM', 'grim.list.drop', { list: 'skills', itemId: 'will' });
  expect(
    table.refused('Ana', 'character.create', { name: 'Maren', plan: plan(['will', 'nature', 'history']) }),
  ).toBe('Will is no longer a skill at this table. Pick another.');
});
