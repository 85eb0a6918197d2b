import { expect, test } from 'vitest';
import { formulaOdds } from './odds';
import { parseFormula } from './parse';
import { rollFormula } from './roll';

/** Runs the real roll code on every sequence of faces that it can ask for. */
function enumerate(text: string) {
  const formula = parseFormula(text);
  const chances = new Map<number, number>();
  const pending: number[][] = [[]];
  for (const script of pending) {
    const drawn: number[] = [];
    let chance = 1;
    const { total } = rollFormula(formula, {
      roll(sides) {
        if (drawn.length >= script.length)
          for (let face = 2; face <= sides; face++) pending.push([...drawn, face]);
        drawn.push(script[drawn.length] ?? 1);
        chance /= sides;
        return drawn.at(-1);
      },
    });
    chances.set(total, (chances.get(total) ?? 0) + chance);
  }
  return [...chances].sort(([left], [right]) => left - right);
}

test.each([
  '2d6+3',
  '4d6kh3',
  '4d4kh3dl2',
  '3d6dh1>=3',
  '4dF',
  'd66',
  '2d66kl',
  '3d6>=5f1',
  '2d6ro<=2',
  '3d4ro1kh2',
  '2d4xo',
  '2d4xo>=3>=2',
  '2d6min3max5',
  '(1d3)d4',
  '1d8*1d4/3',
  '-2d4',
  '5d3-2d4',
  '2d66',
  '1d4*10+3d3',
  '1d6/2+1d6/2',
  '0d6+1d4',
  'ceil(1d6/2)',
  'max(1d6, 2d4)',
  '{1d8, 2d4, 1d6}kh2',
  '{1d6+1, 1d8}>4',
])('the odds of %s agree with rolling every way that it can fall', (text) => {
  expect(formulaOdds(parseFormula(text)).value).toEqual(
    enumerate(text).map(([total, chance]) => [total, expect.closeTo(chance, 12)]),
  );
});

test('rerolling for ever leaves the other faces equally likely', () => {
  expect(formulaOdds(parseFormula('1d4r1')).value).toEqual(
    [2, 3, 4].map((total) => [total, expect.closeTo(1 / 3, 12)]),
  );
});

test.each([
  ['30d20', 30, 600, 315, 997.5],
  ['100d20', 100, 2_000, 1_050, 3_325],
  ['30d20-30d20', -570, 570, 0, 1_995],
  ['20d100', 20, 2_000, 1_010, 16_665],
  ['1000d2', 1_000, 2_000, 1_500, 250],
])('%s has every total, and the mean and variance that theory gives', (text, low, high, mean, variance) => {
  const odds = formulaOdds(parseFormula(text)).value ?? [];
  const expected = (of: (total: number) => number) =>
    odds.reduce((all, [total, chance]) => all + of(total) * chance, 0);
  expect([odds[0]?.[0], odds.at(-1)?.[0], odds.length]).toEqual([low, high, high - low + 1]);
  expect(expected((total) => total)).toBeCloseTo(mean, 8);
  expect(expected((total) => (total - mean) ** 2)).toBeCloseTo(variance, 8);
});

test.each([
  ['3d6!', 'explode without limit'],
  ['3d6xokh1', 'among exploding dice'],
  ['1000d1000', 'too many ways'],
  ['1d1000000', 'too many ways'],
  ['999d20kh500', 'too many ways'],
  ['1d6/(1d4-1)', 'divides by zero on some rolls'],
  ['(1d4-2)d6', 'not negative'],
  ['(1d2*1000)d1', 'more dice than a formula may roll'],
  ['9007199254740990+1d6', 'too large'],
])('%s has no exact odds to give, and says why', (text, reason) => {
  expect(formulaOdds(parseFormula(text)).refusal?.message).toContain(reason);
});

test('dice that can never explode have the odds of plain ones', () => {
  expect(formulaOdds(parseFormula('2d6!>6'))).toEqual(formulaOdds(parseFormula('2d6')));
});
