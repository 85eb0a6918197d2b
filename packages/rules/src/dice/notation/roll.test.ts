import { expect, test } from 'vitest';
import { withTypedFaces } from '../source';
import { parseFormula } from './parse';
import { rollFormula, spell } from './roll';

const roll = (formula: string, faces: number[]) =>
  withTypedFaces(faces, (dice) => rollFormula(parseFormula(formula), dice));

test.each([
  ['1d20+5', [13], 18],
  ['2d6+1d4+3', [2, 5, 4], 14],
  ['2+d6*3', [4], 14],
  ['(1d8+2)*2', [5], 14],
  ['10-1d4-1', [3], 6],
  ['-1d4+10', [3], 7],
  ['  2 D 6  +  3 ', [4, 1], 8],
  ['1d6/2*2', [5], 5],
  ['-1d6/2', [5], -3],
  ['-0', [], 0],
])('%s on %j comes to %i, rounded down only at the end', (formula, faces, total) => {
  expect(roll(formula, faces).total).toBe(total);
});

test('the working shows each die as it fell', () => {
  expect(spell(roll('(2d6-1)*2', [3, 5]).working)).toBe('( [3, 5] − 1 ) × 2');
});

test.each([
  ['1d6/0', 'divides by zero'],
  ['600d6+401d6', 'at most 1,000 dice'],
  ['100000000d20', 'at most 1,000 dice'],
  ['99999999999*99999999999', 'too large'],
])('%s is refused', (formula, words) => {
  expect(() => rollFormula(parseFormula(formula), { roll: () => 1 })).toThrow(words);
});
