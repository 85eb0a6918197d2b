import { expect, test } from 'vitest';
import { LIMITS } from '../../limits';
import { grimTable, plan } from './testing/grim-table';

const scarred = () => grimTable().scar('Mara', 1, 2);

test('GR-14 damage and stress come off Resolve, and exactly 0 brings no trauma', () => {
  const table = grimTable();
  expect(table.harm('Mara', 3).health('Mara')).toEqual([5]);
  expect([table.harm('Mara', 5, 'stress').health('Mara'), table.asked()]).toEqual([[0], []]);
  expect(table.harm('Mara', 1).health('Mara')).toEqual([0, 1]);
});

test('GR-14 temporary Resolve goes first', () => {
  const table = grimTable().edit('Mara', ['temporary'], 3).harm('Mara', 2);
  expect([table.sheet('Mara').temporary, table.health('Mara')]).toEqual([1, [8]]);
  expect(table.harm('Mara', 9).said()).toBe(
    'Mara: 9 physical damage, temporary Resolve 1 → 0, Resolve 8 → 0.',
  );
});

test.each([
  [4, 2],
  [11, 2],
  [12, 3],
  [16, 4],
])('GR-15 Maximum Resolve %i gives %i trauma slots', (resolve, slots) => {
  expect(grimTable().edit('Mara', ['base', 'resolve'], resolve).stats('Mara').traumaSlots).toBe(slots);
});

test('GR-15 5 damage at 2 Resolve is Severity 5, or by the option 3', () => {
  expect(grimTable().at('Mara', 2).harm('Mara', 5).health('Mara')).toEqual([0, 5]);
  expect(grimTable().set('severity', 'uncovered').at('Mara', 2).harm('Mara', 5).health('Mara')).toEqual([
    0, 3,
  ]);
});

test.each(['physical', 'mental'])(
  'GR-15 physical damage can leave a %s trauma, which the player names',
  (kind) => {
    const table = grimTable().harm('Mara', 9).answer('Ana', 'grim.trauma', { name: 'Shakes', kind });
    expect(table.sheet('Mara').traumas).toMatchObject([{ name: 'Shakes', kind, severity: 9 }]);
  },
);

test.each(['mental', 'stress'])('GR-15 %s harm leaves only a mental trauma', (harm) => {
  const table = grimTable().harm('Mara', 9, harm);
  expect(() => table.answer('Ana', 'grim.trauma', { kind: 'physical' })).toThrow(/leave a mental trauma/);
  expect(table.answer('Ana', 'grim.trauma').sheet('Mara').traumas).toMatchObject([{ kind: 'mental' }]);
});

test('GR-15 a name too long for the sheet is refused', () => {
  const name = 'a'.repeat(LIMITS.name + 1);
  expect(() => grimTable().harm('Mara', 9).answer('Ana', 'grim.trauma', { name })).toThrow(/A trauma’s name/);
});

test('GR-15 an invisible name is no name', () => {
  const table = grimTable().harm('Mara', 9).answer('Ana', 'grim.trauma', { name: '\u200b' });
  expect(table.sheet('Mara').traumas).toMatchObject([{ name: 'A bad wound' }]);
});

test('GR-15 two harms wait on one character, the last slot does not kill, and a third harm does', () => {
  const table = grimTable().harm('Mara', 9).harm('Mara', 2);
  expect([table.health('Mara'), table.asked()]).toEqual([
    [0, 9, 2],
    ['grim.trauma', 'grim.trauma'],
  ]);
  table.do('Ana', 'prompt.answer', { promptId: table.prompts()[1]?.id, answer: { name: 'Limp' } });
  expect(table.sheet('Mara').traumas.map(({ name }) => name)).toEqual(['A bad wound', 'Limp']);
  table.harm('Mara', 1).harm('Mara', 1).answer('GM', 'grim.death');
  expect([table.sheet('Mara').dead, table.asked()]).toEqual([true, []]);
});

test('GR-15 losing a slot removes no trauma and kills nobody', () => {
  const table = grimTable().gm('grim.skill.set', 'Mara', { skillId: 'will', level: 2 }).scar('Mara', 1, 2, 3);
  table.gm('grim.skill.set', 'Mara', { skillId: 'will', level: 0 });
  expect([table.health('Mara'), table.sheet('Mara').dead, table.asked()]).toEqual([[8, 1, 2, 3], false, []]);
});

test.each([
  ['any', 1, 'physical', true],
  ['any', 1, 'mental', true],
  ['any', 8, 'stress', false],
  ['any', 9, 'stress', true],
  ['uncovered', 8, 'physical', false],
  ['uncovered', 9, 'physical', true],
])('GR-17 with every slot filled and "%s" lethal, %i %s kills: %s', (lethality, amount, harm, kills) => {
  const table = lethality === 'any' ? scarred() : scarred().set('lethality', lethality);
  expect(table.harm('Mara', amount, harm).asked()).toEqual(kills ? ['grim.death'] : []);
  expect(table.sheet('Mara').traumas).toHaveLength(2);
});

test('GR-17 only the GM makes a death final, and may spare the character', () => {
  const table = scarred().harm('Mara', 1);
  expect(() => table.answer('Ana', 'grim.death')).toThrow(/someone else/);
  expect(table.answer('GM', 'grim.death', { dies: false }).sheet('Mara').dead).toBe(false);
  expect(table.last('note').overrule).toBe(true);
});

test('GR-17 the dead do nothing, though the GM can hand on what they carried', () => {
  const table = grimTable().take('Mara', 'knife').dice(1, 1).roll('Mara').kill('Mara');
  const itemId = table.part('Mara', 'Knife');
  const fields = {
    itemId,
    item: { gearId: 'knife' },
    on: { name: 'Twine' },
    stanceId: 'move',
    abilityId: 'any',
  };
  const types = ['item.take', 'item.drop', 'item.bundle', 'supplies.use', 'stance', 'act', 'ritual'];
  const refusals = [
    ...types.map((type) => table.denied('Mara', `grim.${type}`, fields)),
    table.cannotRoll('Mara'),
    table.cannotPush(),
    table.cannotRoll('Pell', table.versus('Mara')),
  ];
  expect([...new Set(refusals)]).toEqual(['Mara is dead.']);
  table.gm('grim.item.drop', 'Mara', { itemId, toId: table.id('Pell') });
  expect(table.sheet('Pell').items).toMatchObject([{ name: 'Knife' }]);
});

test('GR-32 a minor character rolls its one bonus, and drops at 0 with no trauma', () => {
  const table = grimTable().foe('Rat', { bonus: 2, armor: 5, resolve: 3 });
  expect(table.dice(3, 3).roll('Rat').result()).toEqual([8, true, 1]);
  table.dice(4, 4).roll('Mara', table.versus('Rat'));
  expect([table.health('Rat'), table.asked(), table.cannotRoll('Rat')]).toEqual([[0], [], 'Rat is down.']);
});

test('GR-32 any other foe has a full sheet and no budget, and only the GM deals harm', () => {
  const table = grimTable().do('GM', 'foe.create', { name: 'Witch', plan: plan(['will']) });
  expect(table.harm('Witch', 13).health('Witch')).toEqual([0, 13]);
  expect(table.refused('Ana', 'grim.harm', { characterIds: [table.id('Witch')], amount: 1 })).toMatch(
    /Only the GM/,
  );
});
