import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../refusal';
import { parseFormula } from './parse';

test.each([
  ['2d6 damage', 'damage'],
  ['2d6 # hits AC 15 + 2d6?', 'hits AC 15 + 2d6?'],
  ['2d6', ''],
])('%s has the comment “%s”', (formula, comment) => {
  expect(parseFormula(formula)).toEqual({ term: { kind: 'dice', count: 2, sides: 6 }, comment });
});

test.each([
  [' ', 'nothing to roll'],
  ['2d', 'how many sides'],
  ['1d0', 'at least one side'],
  ['1d1000001', 'at most 1,000,000 sides'],
  ['1d20+', 'at character 6'],
  ['(1d6+2', 'Close the bracket'],
  ['1.5d6', 'at character 2'],
  ['2d6 3', 'at character 5'],
  ['2d6 plus 1d4', 'Put # before a comment'],
  [`${'('.repeat(21)}1${')'.repeat(21)}`, 'at most 20 deep'],
  ['1'.repeat(501), 'at most 500 characters'],
])('%s is refused', (formula, words) => {
  expect(() => parseFormula(formula)).toThrow(words);
});

test('any text is either read or refused in a sentence', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0126dD+-*/() #xé🎲\n'), maxLength: 30 });
  fc.assert(
    fc.property(text, (typed) => {
      const { value, refusal } = attempt(() => parseFormula(typed));
      expect(value?.term.kind ?? refusal?.message).toMatch(/^[a-z]+$|\.$/);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
