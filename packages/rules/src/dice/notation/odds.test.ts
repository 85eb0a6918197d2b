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
  'ceil(1d6/2)',
  'max(1d6, 2d4)',
  '{1d8, 2d4, 1d6}kh2',
  '{1d6+1, 1d8}>4',
])('the odds of %s agree with rolling every way that it can fall', (text) => {
  expect(formulaOdds(parseFormula(text))).toEqual(
    enumerate(text).map(([total, chance]) => [total, expect.closeTo(chance, 12)]),
  );
});

test('rerolling for ever leaves the other faces equally likely', () => {
  expect(formulaOdds(parseFormula('1d4r1'))).toEqual(
    [2, 3, 4].map((total) => [total, expect.closeTo(1 / 3, 12)]),
  );
});

test.each(['3d6!', '1000d1000', '1d1000000', '999d20kh500', '1d6/(1d4-1)'])(
  '%s has no exact odds to give',
  (text) => {
    expect(formulaOdds(parseFormula(text))).toBeUndefined();
  },
);
