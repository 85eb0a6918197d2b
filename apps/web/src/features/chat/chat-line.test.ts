import type { Character } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { formulasIn, readChatLine, type Voice } from './chat-line';

const player = (name: string) => ({ id: name, name, role: 'player' as const });
const GWEN = { id: 'Gwen', name: 'Gwen', role: 'gm' as const };
const BEN = player('Ben');
const PELL = { name: 'Pell the Thief', ownerId: 'Ben' } as Character;
const others = [GWEN, BEN, ...['Ben 2', 'Łucja (away)', 'Jo Ash', 'Jo Elm', 'GM'].map(player)];
const read = (typed: string, voice: Voice = {}, isGm = false) =>
  readChatLine(typed, voice, { isGm, others, cast: [PELL] });

test.each([
  ['/roll 2d6+1', '2d6+1', 'public'],
  ['/R2d6', '2d6', 'public'],
  [' d20 - 1 ', 'd20 - 1', 'public'],
  ['/gmroll 3d6', '3d6', 'gm'],
  ['/blind d6', 'd6', 'blind'],
])('%j rolls %s for %s', (typed, formula, visibility) => {
  expect(read(typed)).toEqual({ formula, visibility });
});

test.each(['I roll 2d6', '2d6 goblins', '12', '/ shrugs'])('%j is said as it is', (text) => {
  expect(read(text)).toEqual({ text });
});

test.each([
  ['/r 2d6', ['2d6']],
  ['I hit [[1d20+4]] for [[2d6[fire]]]', ['1d20+4', '2d6[fire]']],
  ['At [[The Old Mill]], [[1d', []],
  ['/w [[1d6]]', []],
  ['/w Ben [[1d6]]', ['1d6']],
])('%j is read back as %j', (typed, formulas) => {
  expect(formulasIn(read(typed))).toEqual(formulas);
});

test.each([
  ['/w ben it was me', 'Ben'],
  ['/w Ben 2 it was me', 'Ben 2'],
  ['/whisper "Jo Ash" it was me', 'Jo Ash'],
  ['/w [Jo Elm] it was me', 'Jo Elm'],
  ['/w łucja, it was me', 'Łucja (away)'],
  ['/w Pell it was me', 'Ben'],
  ['/W gm it was me', 'Gwen'],
])('%j is whispered to %s', (typed, id) => {
  expect(read(typed)).toEqual({ text: 'it was me', listeners: [expect.objectContaining({ id })] });
});

test.each([
  ['/tell Ben it was me', 'There is no /tell.'],
  ['/w Benny it was me', 'the name of someone else'],
  ['/w Jo it was me', 'More than one person goes by Jo'],
])('%j is never said aloud', (typed, words) => {
  expect(read(typed)).toEqual({ problem: expect.stringContaining(words) });
});

test('/me acts and /ooc drops the character, and both stay in a whisper', () => {
  const voice = { character: PELL, listeners: [GWEN] };
  expect(read('/me nods', voice)).toEqual({ ...voice, text: 'nods', emote: true });
  expect(read('/ooc brb', voice)).toEqual({ listeners: [GWEN], text: 'brb' });
});

test('a roll typed into a whisper is never made in the open', () => {
  expect(read('2d6', { listeners: [GWEN] })).toMatchObject({ formula: '2d6', visibility: 'gm' });
  expect(read('/w gm /r 2d6')).toMatchObject({ formula: '2d6', visibility: 'gm' });
  expect(read('/blind 2d6', { listeners: [BEN] })).toMatchObject({ visibility: 'blind' });
  expect(read('2d6', { listeners: [BEN] })).toEqual({
    problem: expect.stringContaining('cannot be whispered'),
  });
});

test('a GM’s roll for a character reaches its player only in a whisper to them', () => {
  expect(read('2d6', { character: PELL, listeners: [BEN] }, true)).toMatchObject({ visibility: 'shared' });
  expect(read('/gmroll 2d6', { character: PELL, listeners: [BEN] }, true)).toMatchObject({
    visibility: 'gm',
  });
  expect(read('2d6', { listeners: [BEN] }, true)).toHaveProperty('problem');
});
