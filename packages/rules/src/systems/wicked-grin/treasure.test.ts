import { expect, test } from 'vitest';
import { duel, grinTable, type GrinTable } from './testing/grin-table';

const [TREASURE, SHARES] = ['wicked-grin.treasure', 'wicked-grin.shares'];
const found = () =>
  duel('Hag: Magic (4), Teeth (3), Bargains (2), Soup (1)')
    .dice(4, 4, 4, 4, 1, 1, 1, 1)
    .attack('Mara', 'Brawn', 'Hag')
    .dice(6, 6, 5, 5, 4, 4, 3, 2, 1, 1)
    .gm(TREASURE, 'Hag');

test('WG-22 traits of 4, 3, 2 and 1 yield 100 coin and an item for each 6 on 10 dice, once', () => {
  const table = found();
  expect(table.said('Ana')).toBe('Hag yields 100 coin and 2 unique or magical items.');
  expect(table.denied('Hag', TREASURE)).toContain('already been found');
});

test('WG-22 the GM names the items and hands everything out', () => {
  const table = found();
  const [mara, pell] = [table.id('Mara'), table.id('Pell')];
  table.answer('GM', SHARES, {
    coin: [
      { characterId: mara, amount: 70 },
      { characterId: pell, amount: 30 },
    ],
    items: [{ characterId: pell, name: 'Iron tooth' }],
  });
  expect(table.sheet('Pell')).toMatchObject({ coin: 30, possessions: [{ name: 'Iron tooth' }] });
  expect(table.said('Ana')).toBe('Mara gets 70 coin. Pell gets 30 coin and Iron tooth.');
});

const NIX = 'Nix: Thief (4), Liar (3), Cook (3)';
const purses = (table: GrinTable) => ['Mara', 'Pell', 'Nix'].map((name) => table.sheet(name).coin);

test('WG-22 treasure that nobody fought for is shared evenly by the party, to the last coin', () => {
  const table = grinTable(1).with('Ben', NIX).foe('Hag (10)').gm(TREASURE, 'Hag').answer('GM', SHARES);
  expect(purses(table)).toEqual([34, 33, 33]);
});

test('WG-22 it goes to those who fought, even once the conflict is cleared away or another has begun', () => {
  const won = grinTable().with('Ben', NIX).foe('Ogre (3)').foe('Rat (1)').conflict(['Mara', 'Nix'], ['Ogre']);
  won.dice(4, 4, 4, 4, 1, 1, 1).attack('Mara', 'Brawn', 'Ogre');
  for (const table of [
    won.fork(),
    won.fork().do('GM', 'wicked-grin.conflict.close'),
    won.conflict(['Pell'], ['Rat']),
  ]) {
    table.dice(6, 6, 1).gm(TREASURE, 'Ogre').answer('GM', SHARES);
    expect([purses(table), table.sheet('Pell').possessions]).toEqual([[15, 0, 15], []]);
  }
});

test('WG-22 a hoard whose handing out is cancelled is taken up as it was, once, even with its foe deleted', () => {
  const cancel = (table: GrinTable) => table.do('GM', 'prompt.cancel', { promptId: table.prompt(SHARES).id });
  const table = cancel(cancel(found()).gm(TREASURE, 'Hag'));
  const characterId = table.id('Hag');
  table
    .do('GM', 'character.delete', { characterId })
    .do('GM', TREASURE, { characterId })
    .answer('GM', SHARES);
  expect([table.sheet('Mara').coin, table.sheet('Mara').possessions.length]).toEqual([100, 2]);
  expect(table.refused('GM', TREASURE, { characterId })).toMatch(/no longer/);
});

test('WG-22 by option the items are the 6s of the winners, allies included, even once the conflict is cleared', () => {
  const table = grinTable()
    .set('treasureItems', 'conflict')
    .foe('Ogre (3)')
    .foe('Hound (1)')
    .conflict(['Mara', 'Hound'], ['Ogre']);
  table
    .dice(6, 6, 1, 1)
    .attack('Hound', 'Hound', 'Ogre')
    .dice(6, 6, 4, 4, 6, 1, 1)
    .attack('Mara', 'Brawn', 'Ogre');
  for (const one of [table.fork(), table.do('GM', 'wicked-grin.conflict.close')])
    expect(one.gm(TREASURE, 'Ogre').last(TREASURE)).toMatchObject({ coin: 30, items: 3, faces: [] });
});

test('WG-22 treasure from a foe that is not beaten is an overrule', () => {
  const table = grinTable(1).foe('Ogre (3)').gm(TREASURE, 'Ogre');
  expect(table.last('note').text).toBe('GM’s call: Ogre yields treasure without being beaten.');
});
