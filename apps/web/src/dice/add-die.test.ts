import { expect, test } from 'vitest';
import { addDie } from './add-die';

test.each([
  ['', 6, '1d6'],
  ['d6', 6, '2d6'],
  ['1d100', 10, '1d100 + 1d10'],
  ['2d6 + 1d4', 4, '2d6 + 2d4'],
  ['4d6kh3', 6, '4d6kh3 + 1d6'],
  ['1d20-1d4', 4, '1d20-1d4 + 1d4'],
])('%s and a d%i make %s', (formula, sides, made) => {
  expect(addDie(formula, sides)).toBe(made);
});
