import { replays, type InlineRoll } from '@offcuff/rules';
import { grim } from '@offcuff/rules/grim/index';
import { quickAndDirty } from '@offcuff/rules/quick-and-dirty/index';
import { wickedGrin } from '@offcuff/rules/wicked-grin/index';
import { expect, test } from 'vitest';
import { CustomTable, gameWith } from '../../../../rules/src/systems/custom/testing/custom-table';
import { TestTable } from '../../testing/test-table';

const fields = [
  { id: 'grit', label: 'Grit', type: 'number', start: 2 },
  { id: 'teeth', label: 'Grit teeth', type: 'number', start: 4 },
  { id: 'w', label: 'Élan [@Grit]', type: 'number', start: -1 },
  { id: 'skills', label: 'Skills', type: 'list' },
];
const mara = () =>
  new CustomTable(gameWith({ fields }), 1).hero('Ana', 'Mara', { skills: [{ name: 'Juggling', rating: 3 }] });

test.for([
  ['2d6+@Grit', '2d6+2[Grit]'],
  ['2d6 + @grit teeth - @GRIT', '2d6 + 4[Grit teeth] - 2[Grit]'],
  ['2d6 + @w', '2d6 - 1[Élan @Grit]'],
  ['2d6 * @w', '2d6 * -1[Élan @Grit]'],
  ['@Juggling d6>=@teeth', '3 d6>=4'],
  ['(@Grit)d@teeth', '(2[Grit])d4'],
  ['1d6[for @Ben] + @Grit to help @Ben', '1d6[for @Ben] + 2[Grit] to help @Ben'],
  ['/r 2#1d6+@Grit', '/r 2#1d6+2[Grit]'],
  ['1d6 # @Grit', '1d6 # @Grit'],
])('%s is rolled as %s, which anyone can check', ([formula, written]) => {
  const roll = mara().do('Ana', 'dice.roll', { formula }).last('dice', 'spectator') as unknown as InlineRoll;
  expect([roll.formula, replays(roll.formula, roll)]).toEqual([written, true]);
});

test.for([
  ['Ana', '2d6+@Grit+@Gritty', /^Mara has no number by that name\. Try one such as @Grit, .*character 11/],
  ['Ana', '2d6+1@Grit', /between a number and an @name/],
  ['Ben', '2d6x10 # for @Ana', /to multiply/],
  ['Ben', '2d6+@Grit', /Choose a character/],
] as const)('%s cannot roll or save %s', ([who, formula, message]) => {
  expect(mara().refused(who, 'dice.roll', { formula })).toMatch(message);
  expect(mara().try(who, 'savedRoll.save', { name: 'Mine', formula })?.code).toBe('invalid');
});

test('with two characters, it is the one who is speaking', () => {
  const table = mara().hero('Ana', 'Pell', { grit: 5 });
  expect(table.refused('Ana', 'dice.roll', { formula: '1d1+@Grit' })).toContain('Choose a character');
  table.do('Ana', 'dice.roll', { formula: '1d1+@Grit', characterId: table.id('Pell') });
  expect(table.last('dice').text).toBe('Pell rolled 1d1+5[Grit]: [1] + 5 [Grit] = 6');
});

test('a saved roll keeps its names', () => {
  const table = mara().do('Ana', 'savedRoll.save', { name: 'Mine', formula: '2d6+@Grit' });
  expect(table.all('saved-rolls')[0]?.rolls).toEqual([{ name: 'Mine', formula: '2d6+@Grit' }]);
});

test('a sentence’s roll keeps its total when the sentence is corrected or deleted', () => {
  const table = mara().do('Ana', 'chat.say', { text: 'I pull [[1d1+@Grit]].' });
  const entryId = table.last('chat').id;
  table.do('Ana', 'chat.correct', { entryId, text: 'I push [[1d1+@Grit]].' });
  expect(table.last('chat').text).toBe('Ana: I push 3 (1d1+2[Grit]).');
  expect(table.do('Ana', 'chat.delete', { entryId }).last('chat').text).toBe(
    'Ana: (deleted) 3 (1d1+2[Grit])',
  );
});

test('hidden numbers are rolled only in secret', () => {
  const table = mara().foe('Ogre', { grit: 777 }, { numbersHidden: true });
  const characterId = table.id('Ogre');
  expect(table.refused('GM', 'dice.roll', { formula: '1d6+@Grit', characterId })).toContain('hidden');
  expect(table.refused('GM', 'chat.say', { text: '[[1d6+@Grit]]', characterId })).toContain('hidden');
  table.do('GM', 'dice.roll', { formula: '/gmroll 1d6+@Grit', characterId });
  expect([table.knownTo('GM').includes('777[Grit]'), table.knownTo('Ana').includes('777')]).toEqual([
    true,
    false,
  ]);
});

test.for([
  [wickedGrin, 'Name,Traits\nRat,Sharp teeth (3)', '@Sharp teeth', 3],
  [quickAndDirty, 'Name,Traits\nRat,Sharp teeth +2', '@Sharp teeth', 2],
  [grim, 'Name,Armor\nRat,5', '@Armor', 5],
] as const)('each of our games has numbers to add', ([system, text, formula, total]) => {
  const table = new TestTable(system as typeof grim).do('GM', 'foe.import', { text });
  expect(table.do('GM', 'dice.roll', { formula, characterId: table.id('Rat') }).last('dice').total).toBe(
    total,
  );
});
