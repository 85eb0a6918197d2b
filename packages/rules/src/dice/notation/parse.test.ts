import { expect, test } from 'vitest';
import { describeFormula } from './describe';
import { parseFormula } from './parse';

test.each([
  ['2d6 damage', 'damage'],
  ['2d6 # hits AC 15 + 2d6?', 'hits AC 15 + 2d6?'],
  ['2d6 // Ｓtealth — 🧙‍♀️', 'Ｓtealth — 🧙‍♀️'],
  ['2d6 fire', 'fire'],
  ['2d6 kill it', 'kill it'],
  ['2d6 x marks the spot', 'x marks the spot'],
  ['2d6 minimum effort', 'minimum effort'],
  ['2d6damage', 'damage'],
  ['2d6sword', 'sword'],
  ['2d6 s', 's'],
  ['2d6 t2 spell', 't2 spell'],
  ['2d6 к атаке', 'к атаке'],
  ['2d6 fire # Bolt +1', 'fire # Bolt +1'],
  ['2d6', ''],
])('%s is two plain dice with the comment “%s”', (formula, comment) => {
  expect(parseFormula(formula)).toEqual({ ...parseFormula('2d6'), comment });
});

test('after a number and a space, t2 is a comment and not more dice', () => {
  expect(parseFormula('1d20+3 T2 spell').comment).toBe('T2 spell');
});

test.each([
  ['5d6>=5', 'Roll 5d6 (count 5 or more)'],
  ['4d6>4', 'Roll 4d6 (count 5 or more)'],
  ['4d6 kh3 + 2', 'Roll 4d6 (keep the highest 3) plus 2'],
  ['4d6d1', 'Roll 4d6 (drop the lowest)'],
  ['2d10!>=9', 'Roll 2d10 (add a die for each 9 or more)'],
  ['6d10>=6f1', 'Roll 6d10 (count 6 or more, take one off for each 1)'],
  ['2d6rr<3min4', 'Roll 2d6 (reroll 2 or less every time, each at least 4)'],
  ['6#4dF luck', 'Roll 4 Fate dice, 6 times over, noted as “luck”'],
  ['{1d8, 1d6}kh', 'Roll the totals of 1d8 and 1d6 (keep the highest)'],
  ['1d20+5>15; 2К6', 'Roll 1d20 plus 5, succeeding on a total of 16 or more; then 2d6'],
  ['d666', 'Roll 1d666 (three d6 as hundreds, tens and units)'],
  ['4d6kh3sd', 'Roll 4d6 (keep the highest 3, highest first)'],
  ['ceil(d6/2)', 'Roll (1d6 divided by 2) rounded up'],
])('%s is read as “%s”', (formula, words) => {
  expect(describeFormula(parseFormula(formula))).toBe(words);
});

test.each([
  [' ', 'nothing to roll'],
  ['2d', 'how many sides'],
  ['1d0', 'at least one side'],
  ['1d1000001', 'at most 1,000,000 sides'],
  ['1d20+', 'at character 6'],
  ['(1d6+2', 'Close the bracket'],
  ['1d6+2)', 'closes nothing'],
  ['1.5d6', /whole number.*at character 1/],
  ['(1-2)d6', 'not negative'],
  ['2d6 3', /between two terms.*at character 5/],
  ['2d6 d4', 'between two terms'],
  ['2d6 plus 1d4', 'Put # before a comment'],
  ['1d8 fire + 2', 'Put # before a comment'],
  ['2d20adv', 'Put # before a comment'],
  ['1d20+5>15+2', 'compared once, with one number'],
  ['1d20+5>', 'Put a number here'],
  ['5d6[fire]>=5', 'before the label'],
  ['1d6*1,5', /needs dice.*at character 6/],
  ['1,000*1d6', 'needs dice'],
  ['2#1d6, 1d8', 'A repeat takes one formula'],
  ['600d6; 401d6', 'at most 1,000 dice'],
  ['334d666', 'at most 1,000 dice'],
  ['1t6 och 1t4', 'Put # before a comment'],
  ['4d6sad', 'Put # before a comment'],
  ['1d6/(2-2)', /divides by zero\. Divide by another number.*at character 4/],
  ['2d6 x 10', 'Write *10 to multiply'],
  ['4d6kh3cs>5', 'cs and cf'],
  ['1d2r1!', 'never end'],
  ['1d6r<4r>3', 'never end'],
  ['2d6f1', 'after what counts'],
  ['{4d6}kh3', 'needs commas'],
  ['2d6[fire', 'Close the label'],
  ['600d6+401d6', /at most 1,000 dice.*at character 7/],
  ['100#11d6', 'at most 1,000 dice'],
  [`${'('.repeat(21)}1${')'.repeat(21)}`, 'at most 20 deep'],
  ['1'.repeat(501), 'at most 500 characters'],
])('%s is refused', (formula, words) => {
  expect(() => parseFormula(formula)).toThrow(words);
});
