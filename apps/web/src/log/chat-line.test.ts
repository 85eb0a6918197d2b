import { expect, test } from 'vitest';
import { formulasIn, readChatLine } from './chat-line';

test.each([
  ['/roll 2d6+1', '2d6+1', 'public'],
  ['/R2d6', '2d6', 'public'],
  [' d20 - 1 ', 'd20 - 1', 'public'],
  ['/gmroll 3d6', '3d6', 'gm'],
  ['/blind d6', 'd6', 'blind'],
])('%j rolls %s for %s', (typed, formula, visibility) => {
  expect(readChatLine(typed)).toEqual({ formula, visibility });
});

test.each(['I roll 2d6', '2d6 goblins', '12', '/ shrugs'])('%j is said as it is', (text) => {
  expect(readChatLine(text)).toEqual({ text });
});

test.each([
  ['/r 2d6', ['2d6']],
  ['I hit [[1d20+4]] for [[2d6[fire]]]', ['1d20+4', '2d6[fire]']],
  ['At [[The Old Mill]], [[1d', []],
  ['/w [[1d6]]', []],
])('%j is read back as %j', (typed, formulas) => {
  expect(formulasIn(readChatLine(typed))).toEqual(formulas);
});

test('an unknown command is never said aloud', () => {
  expect(readChatLine('/w Ben it was me')).toEqual({ problem: expect.stringContaining('There is no /w.') });
});

test('a roll typed into a whisper is never made in the open', () => {
  expect(readChatLine('2d6', 'gm')).toEqual({ formula: '2d6', visibility: 'gm' });
  expect(readChatLine('/blind 2d6', 'player')).toEqual({ formula: '2d6', visibility: 'blind' });
  expect(readChatLine('2d6', 'player')).toEqual({ problem: expect.stringContaining('cannot be whispered') });
});
