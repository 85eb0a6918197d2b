import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../refusal';
import { fairDice } from '../fair';
import { withTypedFaces } from '../source';
import { describeFormula } from './describe';
import { formulaOdds } from './odds';
import { parseFormula } from './parse';
import { replays, rollFormula } from './roll';
import vectors from './vectors.json';
import { drawsOf, spell } from './working';

const roll = (formula: string, faces: number[]) =>
  withTypedFaces(faces, (dice) => rollFormula(parseFormula(formula), dice));

test.each(vectors.filter(({ error }) => !error))(
  'the vector $input comes to $total',
  ({ input, faces, total, totals }) => {
    const result = roll(input, faces);
    expect([result.total, result.totals]).toEqual([total, totals]);
    expect(replays(input, result)).toBe(true);
  },
);

test.each(vectors.filter(({ error }) => error))(
  'the vector $input is refused before any die is drawn: $error',
  ({ input }) => {
    expect(() => parseFormula(input)).toThrow(input ? /\(at character \d+\)\.$/ : 'nothing to roll');
  },
);

test.each([
  ['10-1d4-1', [3], 6],
  ['1d6/2*2', [5], 5],
  ['1d6/49*49', [1], 1],
  ['-1d6/2', [5], -3],
  ['-0', [], 0],
  ['d66', [3, 5], 35],
  ['2d66kl', [6, 1, 2, 6], 26],
  ['2d6!!kh1', [6, 5, 3], 9],
  ['3d6min3max5', [1, 4, 6], 12],
  ['4d6dh1', [6, 1, 2, 3], 6],
  ['3d6=6', [6, 5, 6], 2],
  ['(1d4)d6', [2, 5, 6], 11],
  ['max(1d6, 1d8) + abs(1d4-4)', [2, 7, 1], 10],
  ['round(1d6/2) + floor(1.5)', [5], 4],
  ['{1d20+5, 1d20+5}>=15', [10, 9], 1],
  ['2d6r1!', [1, 6, 6, 2, 1, 3], 17],
])('%s on %j comes to %i', (formula, faces, total) => {
  expect(roll(formula, faces).total).toBe(total);
});

test.each([
  ['(2d6-1)*2', [3, 5], '( [3, 5] − 1 ) × 2'],
  ['3d6kh2', [3, 1, 5], '[3, 1 dropped, 5]'],
  ['3d6>=5f1', [5, 1, 3], '[5 hit, 1 failure, 3]'],
  ['1d6/4', [1], '[1] ÷ 4 rounded down'],
  ['4d6kh3s', [5, 1, 3, 2], '[1 dropped, 2, 3, 5]'],
  ['2#1d20+5>=15', [10, 9], '[10] + 5 → 15, success ; [9] + 5 → 14, failure'],
  ['d66[names]', [3, 5], '[3, 5] (35) [names]'],
])('the working of %s on %j is %s', (formula, faces, spelled) => {
  expect(spell(roll(formula, faces).working)).toBe(spelled);
});

test.each([
  ['1d6/(1d4-1)', /divides by zero.*as in max\(1, 1d4-1\) \(at character 4\)/],
  ['2+(1d4-2)d6', /not negative.*Bound it.*at character 3/],
  ['1d6!1', 'at most 1,000 dice, extra ones included'],
  ['(1d6*99999999999)d6', 'at most 1,000 dice'],
  ['99999999999*99999999999', 'too large'],
])('%s is refused when the dice show 1', (formula, words) => {
  expect(() => rollFormula(parseFormula(formula), { roll: () => 1 })).toThrow(words);
});

test('the fixes that those refusals offer can be rolled', () => {
  expect(roll('1d6/max(1, 1d4-1)', [5, 1]).total).toBe(5);
  expect(roll('(max(0, floor(1d6/2-1)))d6', [1]).total).toBe(0);
});

test('a result whose total does not follow from its dice does not replay', () => {
  expect(replays('2d6+1', { ...roll('2d6+1', [3, 4]), total: 9 })).toBe(false);
  expect(replays('2d8+1', roll('2d6+1', [3, 4]))).toBe(false);
});

test('a verdict that does not follow from the dice does not replay', () => {
  expect(replays('2d6+1>=8', roll('2d6+1>=8', [3, 4]))).toBe(true);
  expect(replays('2d6+1>=8', { ...roll('2d6+1>=8', [3, 3]), success: true })).toBe(false);
});

test('a stored roll of d666 as one die still replays', () => {
  expect(replays('1d666', { total: 409, working: [{ sides: 666, faces: [409] }] })).toBe(true);
  expect(replays('1d666', { total: 410, working: [{ sides: 666, faces: [409] }] })).toBe(false);
});

test('any text is rolled to a whole number or refused in a sentence, and its odds add up', () => {
  const pieces =
    '1 2 6 0 99 1000000 1.5 d d6 2d6 4dF d% d66 + - * / ( ) { } , [ ] kh kl2 d1 ! !! !p xo x r1 ro<3 >=5 <2 f1 min3 s ; t6 d666 max( floor( # // é 🎲'.split(
      ' ',
    );
  const text = fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 6 }).map((parts) => parts.join(''));
  let rolled = 0;
  fc.assert(
    fc.property(
      fc.oneof(
        text,
        text.map((tail) => `3d6${tail}`),
        fc.string({ unit: 'binary' }),
      ),
      (typed) => {
        const { value: result, refusal } = attempt(() =>
          rollFormula(parseFormula(typed), fairDice('fuzz', typed)),
        );
        if (refusal) return void expect(refusal.message).toMatch(/^(?!.*(NaN|Infinity|undefined)).+\.$/);
        rolled++;
        const formula = parseFormula(typed);
        expect(Number.isSafeInteger(result.total)).toBe(true);
        expect(drawsOf(result.working).length).toBeLessThanOrEqual(1_000);
        expect(describeFormula(formula) + spell(result.working)).not.toMatch(/NaN|Infinity|undefined/);
        expect(formulaOdds(formula).value?.reduce((all, [, chance]) => all + chance, 0) ?? 1).toBeCloseTo(
          1,
          9,
        );
      },
    ),
    { seed: 1, numRuns: 6_000 },
  );
  expect(rolled).toBeGreaterThan(500);
});
