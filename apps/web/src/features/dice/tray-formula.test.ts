import { expect, test } from 'vitest';
import { addBonus, addDie } from './tray-formula';

test.each([
  ['', 6, '1d6'],
  ['d6', 6, '2d6'],
  ['1d100', 10, '1d100 + 1d10'],
  ['2d6 + 1d4', 4, '2d6 + 2d4'],
  ['4d6kh3', 6, '4d6kh3 + 1d6'],
  ['1d20 # attack', 4, '1d20 + 1d4 # attack'],
  ['1d6 fire', 6, '2d6 fire'],
  ['1d20+2>=15', 4, '(1d20+2 + 1d4)>=15'],
  ['1d20-1d4', 4, '1d20-1d4 + 1d4'],
])('%s and a d%i make %s', (formula, sides, made) => {
  expect(addDie(formula, sides)).toBe(made);
});

test.each([
  ['1d20 # attack', '1d20 +5 # attack'],
  ['1d20 // attack', '1d20 +5 // attack'],
  ['2#1d20 to hit', '2#1d20 +5 to hit'],
  ['1d20+1 >= 15 # climb', '1d20+1 +5 >= 15 # climb'],
  ['1d20+@Hit points # climb', '1d20+@Hit points +5 # climb'],
  [' ', ''],
])('%j with a bonus of 5 is %j', (formula, made) => {
  expect(addBonus(formula, 5)).toBe(made);
});
