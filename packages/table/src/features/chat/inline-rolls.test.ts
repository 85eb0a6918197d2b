import { SYSTEMS } from '@offcuff/rules/systems';
import { expect, test } from 'vitest';
import { TestTable } from '../../testing/test-table';

const table = () => new TestTable(SYSTEMS[0]);

test('a formula in double brackets is rolled where it stands, and other brackets stay text', () => {
  const said = table()
    .dice(13, 2, 5)
    .do('Ana', 'chat.say', { text: 'At [[The Mill]] I hit on [[1d20+4]] for [[2d6[fire]]]' })
    .last('chat', 'Ben');
  expect(said.text).toBe('Ana: At [[The Mill]] I hit on 17 (1d20+4) for 7 (2d6[fire])');
  expect(said.rolls).toMatchObject([{ total: 17 }, { total: 7 }]);
});

test('a bad inline roll refuses the message before any die is drawn, and says which', () => {
  expect(table().refused('Ana', 'chat.say', { text: '[[1d6]] and [[2d]]' })).toMatch(
    /^In \[\[2d\]\]: Say how many sides/,
  );
});

test('a formula that begins /gmroll is for the roller and the GM', () => {
  const played = table().dice(4).do('Ana', 'dice.roll', { formula: '/gmroll 1d6' });
  expect(played.last('dice', 'Ana').total).toBe(4);
  expect(played.log('Ben').map(({ kind }) => kind)).not.toContain('dice');
});

test('a repeat lists each total, and adds them up', () => {
  expect(
    table()
      .do('Ana', 'dice.roll', { formula: '2#1d20+1', faces: [4, 19] })
      .last('dice'),
  ).toMatchObject({ total: 25, totals: [5, 20] });
});

test.each([
  ['[[1d6]]{sword} hits', '4 sword (1d6) hits'],
  ['[[/r 1d6 # sword]] hits', '4 sword (1d6) hits'],
  ['[[1d6+1>=5]] {aside}', '5 (1d6+1>=5, success) {aside}'],
])('%s reads as %s', (text, said) => {
  expect(table().dice(4).do('Ana', 'chat.say', { text }).last('chat').text).toBe(`Ana: ${said}`);
});

test('an inline /gmroll is never shown to players', () => {
  const played = table();
  const text = 'I sneak [[/gmroll 1d6]]';
  expect(played.refused('Ana', 'chat.say', { text })).toContain('Whisper it to the GM');
  played.dice(4).do('Ana', 'chat.say', { text, to: [played.seat('GM').id] });
  expect(played.last('chat').text).toContain('I sneak 4');
});

test('an emote follows on from its speaker’s name', () => {
  const played = table().dice(4).do('Ana', 'chat.say', { text: 'drinks [[1d6]] ales', emote: true });
  expect(played.last('chat').text).toBe('Ana drinks 4 (1d6) ales');
});
