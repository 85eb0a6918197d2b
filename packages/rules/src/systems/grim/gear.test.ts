import { expect, test } from 'vitest';
import { sheetSchema, slotsUsed } from './sheet';
import { GrimTable, MARA, grimTable, plan } from './testing/grim-table';

const laden = () => grimTable().take('Pell', 'spear', 'mail', 'knife', 'relic');

test('GR-20 a Supply Point makes an everyday item, until there are none', () => {
  const table = grimTable()
    .edit('Mara', ['supplies'], 1)
    .as('Mara', 'grim.supplies.use', { on: { name: 'Lantern' } });
  expect(table.sheet('Mara')).toMatchObject({ supplies: 0, items: [{ name: 'Lantern' }] });
  expect(table.denied('Mara', 'grim.supplies.use', { on: { name: 'Twine' } })).toMatch(/Mara has 0/);
});

test('GR-20 a Supply Point is one use of a kit, which a push does not pay for again', () => {
  const table = grimTable().take('Mara', 'climbing');
  table.as('Mara', 'grim.supplies.use', { on: { kitId: table.part('Mara', 'Climbing kit') } });
  table.dice(1, 1).roll('Mara', {}, null, 'Climbing kit').dice(3, 3).push();
  expect([table.result()[0], table.sheet('Mara').supplies]).toEqual([8, 3]);
  expect(table.cannotRoll('Mara', {}, null, 'Climbing kit')).toMatch(/Spend a Supply Point/);
});

test('GR-20 a ritual costs what it says, with or without a roll', () => {
  const table = grimTable().add('Mara', 'abilities', { name: 'Ward', cost: 2, bonus: 1 });
  const ritual = { abilityId: table.part('Mara', 'Ward') };
  expect(table.as('Mara', 'grim.ritual', ritual).sheet('Mara').supplies).toBe(2);
  expect(table.dice(3, 4).roll('Mara', {}, null, 'Ward').sheet('Mara').supplies).toBe(0);
  expect(table.cannotRoll('Mara', {}, null, 'Ward')).toMatch(/costs 2 Supply Points/);
  expect(table.denied('Mara', 'grim.ritual', ritual)).toMatch(/costs 2 Supply Points/);
});

test('GR-20 Resupply restores the starting number, which is an option, and takes nothing away', () => {
  const table = grimTable()
    .edit('Mara', ['supplies'], 0)
    .edit('Pell', ['supplies'], 9)
    .do('GM', 'grim.resupply');
  expect([table.sheet('Mara').supplies, table.sheet('Pell').supplies]).toEqual([4, 9]);
  expect(table.set('supplies', 6).do('GM', 'grim.resupply').sheet('Mara').supplies).toBe(6);
  expect(new GrimTable().set('supplies', 2).with('Ana', 'Mara', MARA).sheet('Mara').supplies).toBe(2);
});

test('GR-21 Armor is 6 plus what is worn', () => {
  const table = grimTable().take('Mara', 'mail', 'shield');
  expect(table.stats('Pell').armor).toBe(6);
  expect(table.dice(4, 5).roll('Pell', table.versus('Mara')).result()).toEqual([9, false, 0]);
});

test('GR-22 the sixth slot can be filled, and a seventh only by the GM', () => {
  const table = laden();
  const hatchet = { item: { gearId: 'hatchet' } };
  expect(table.denied('Pell', 'grim.item.take', hatchet)).toMatch(/fill 7 slots, and Pell has 6/);
  expect(slotsUsed(table.gm('grim.item.take', 'Pell', hatchet).sheet('Pell'))).toBe(7);
  expect(table.last('note').overrule).toBe(true);
});

test('GR-22 small things bundle into one slot', () => {
  const table = laden();
  const item = (name: string) => ({ itemId: table.part('Pell', name) });
  table
    .as('Pell', 'grim.item.bundle', item('Knife'))
    .as('Pell', 'grim.item.bundle', item('Saint’s finger bone'));
  expect(slotsUsed(table.sheet('Pell'))).toBe(5);
  expect(table.denied('Pell', 'grim.item.bundle', item('Boar spear'))).toMatch(/too big/);
  table.take('Pell', 'hatchet');
  expect(table.denied('Pell', 'grim.item.bundle', { ...item('Knife'), bundled: false })).toMatch(/fill 7/);
});

test('GR-22 a pack adds slots, and neither dropping it nor a gift overfills anyone', () => {
  const table = laden().take('Pell', 'pack', 'bow').take('Mara', 'coat');
  expect(table.stats('Pell').itemSlots).toBe(8);
  expect(table.denied('Pell', 'grim.item.drop', { itemId: table.part('Pell', 'Wicker pack') })).toMatch(
    /fill 8/,
  );
  const gift = { itemId: table.part('Mara', 'Padded coat'), toId: table.id('Pell') };
  expect(table.denied('Mara', 'grim.item.drop', gift)).toMatch(/fill 9/);
});

test('GR-22 changing or dropping a listed item leaves the ones that are carried', () => {
  const table = grimTable().take('Mara', 'coat');
  table.do('GM', 'grim.list.save', { gear: { id: 'coat', name: 'Bearskin', armor: 3 } }).take('Pell', 'coat');
  table.do('GM', 'grim.list.drop', { list: 'gear', itemId: 'coat' });
  expect([table.stats('Mara').armor, table.stats('Pell').armor]).toEqual([7, 9]);
  expect(table.denied('Mara', 'grim.item.take', { item: { gearId: 'coat' } })).toMatch(/no such item/);
});

test('GR-21 a second of the same piece adds nothing', () => {
  expect(grimTable().take('Pell', 'mail', 'mail').stats('Pell').armor).toBe(8);
});

test('GR-23 two skills cannot share a name', () => {
  const skill = { name: 'will', group: 'Attributes' };
  expect(grimTable().refused('GM', 'grim.list.save', { skill })).toMatch(/already has Will/);
});

test('the same kit from two copies of a foe is two kits, which are used up apart', () => {
  const table = grimTable().do('GM', 'foe.create', { name: 'Witch', plan: plan(['will']) });
  table.gm('grim.item.take', 'Witch', { item: { gearId: 'picks' } }).gm('foe.copy', 'Witch');
  const gift = { itemId: table.part('Witch', 'Lockpicking kit'), toId: table.id('Pell') };
  table.gm('grim.item.drop', 'Witch', gift).gm('grim.item.drop', 'Witch 2', gift);
  expect(new Set(table.sheet('Pell').items.map(({ id }) => id)).size).toBe(2);

  const items = table.sheet('Pell').items.map((item) => ({ ...item, uses: -1 }));
  expect(sheetSchema.parse({ ...table.sheet('Pell'), items }).items).toMatchObject([
    { uses: 0 },
    { uses: 0 },
  ]);
});
