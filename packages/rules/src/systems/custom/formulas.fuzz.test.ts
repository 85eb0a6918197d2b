import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../refusal';
import { filled, parseDiceFormula, parseFilled } from './dice-formula';
import { parseExpression, wholeValue } from './expression';
import { fuzzRuns } from './testing/fuzz-runs';

/** An exact fraction, whose denominator is positive. */
type Ratio = [bigint, bigint];
type Values = Record<string, number>;

/** An expression as it is written, how tightly it binds, and what it comes to in exact arithmetic. */
interface Written {
  text: string;
  binds: number;
  value(values: Values): Ratio;
}

const whole = (value: number | boolean | bigint): Ratio => [BigInt(value), 1n];
const gap = ([a, b]: Ratio, [c, d]: Ratio) => a * d - c * b;
const floor = ([a, b]: Ratio) => (a - (((a % b) + b) % b)) / b;

const BINARY: Record<string, [binds: number, (left: Ratio, right: Ratio) => Ratio]> = {
  or: [1, ([a], [c]) => whole(a !== 0n || c !== 0n)],
  AND: [2, ([a], [c]) => whole(a !== 0n && c !== 0n)],
  '=': [4, (left, right) => whole(gap(left, right) === 0n)],
  '!=': [4, (left, right) => whole(gap(left, right) !== 0n)],
  '<': [4, (left, right) => whole(gap(left, right) < 0n)],
  '<=': [4, (left, right) => whole(gap(left, right) <= 0n)],
  '>': [4, (left, right) => whole(gap(left, right) > 0n)],
  '≥': [4, (left, right) => whole(gap(left, right) >= 0n)],
  '+': [5, ([a, b], [c, d]) => [a * d + c * b, b * d]],
  '-': [5, (left, right) => [gap(left, right), left[1] * right[1]]],
  '*': [6, ([a, b], [c, d]) => [a * c, b * d]],
  '/': [6, ([a, b], [c, d]) => (c === 0n ? whole(0) : c < 0n ? [-a * d, -b * c] : [a * d, b * c])],
};

const CALLS: Record<string, (one: Ratio, other: Ratio) => Ratio> = {
  floor: (one) => whole(floor(one)),
  ceil: ([a, b]) => whole(-floor([-a, b])),
  abs: ([a, b]) => [a < 0n ? -a : a, b],
  min: (one, other) => (gap(one, other) < 0n ? one : other),
  max: (one, other) => (gap(one, other) > 0n ? one : other),
};

const atLeast = (binds: number, one: Written) => (one.binds < binds ? `(${one.text})` : one.text);

const { written } = fc.letrec<{ written: Written }>((tie) => ({
  written: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.nat(49).map((value): Written => ({ text: String(value), binds: 9, value: () => whole(value) })),
      fc
        .nat(9)
        .map((tenths): Written => ({ text: `0.${tenths}`, binds: 9, value: () => [BigInt(tenths), 10n] })),
      fc
        .constantFrom('a', 'Ärger', 'target.a')
        .map((name): Written => ({ text: `@${name}`, binds: 9, value: (values) => whole(values[name]) })),
    ),
    {
      weight: 6,
      arbitrary: fc
        .tuple(fc.constantFrom(...Object.entries(BINARY)), tie('written'), tie('written'))
        .map(([[sign, [binds, join]], left, right]): Written => ({
          text: `${atLeast(binds + Number(binds === 4), left)} ${sign} ${atLeast(binds + 1, right)}`,
          binds,
          value: (values) => join(left.value(values), right.value(values)),
        })),
    },
    fc.tuple(fc.boolean(), tie('written')).map(([isNot, inner]): Written =>
      isNot
        ? {
            text: `not ${atLeast(3, inner)}`,
            binds: 3,
            value: (values) => whole(inner.value(values)[0] === 0n),
          }
        : {
            text: `-${atLeast(7, inner)}`,
            binds: 7,
            value: (values) => BINARY['-'][1](whole(0), inner.value(values)),
          },
    ),
    fc
      .tuple(fc.constantFrom(...Object.entries(CALLS)), tie('written'), tie('written'))
      .map(([[name, call], one, other]): Written => ({
        text: `${name}(${one.text}${name.startsWith('m') ? `, ${other.text}` : ''})`,
        binds: 9,
        value: (values) => call(one.value(values), other.value(values)),
      })),
  ),
}));

const small = fc.integer({ min: -9, max: 9 });

test('an expression comes to what exact arithmetic says', () => {
  fc.assert(
    fc.property(
      written,
      fc.record({ a: small, Ärger: small, 'target.a': small }),
      ({ text, value }, values) => {
        const scope = { values: new Map(Object.entries(values)) };
        const [expression, exact] = [parseExpression(text), value(values)];
        const wanted = Number(exact[0]) / Number(exact[1]);
        fc.pre(Math.abs(wanted) < 1e6);
        expect(expression.evaluate(scope), text).toBeCloseTo(wanted, 6);
        expect(wholeValue(expression, scope), text).toBe(Number(floor(exact)));
      },
    ),
    fuzzRuns(2_000),
  );
});

test.for([
  '0.1 + 0.2 = 0.3',
  '1 / 49 * 49 >= 1',
  'floor(1 / 49 * 49)',
  'ceil(0.1 * 3 * 10) = 3',
  'not 0.1 + 0.2 - 0.3',
])('%s holds, though not in floating point', (text) => {
  expect(parseExpression(text).evaluate({ values: new Map() })).toBe(1);
});

const PIECES =
  '@a @b @target.a @ @target. 0 1 6 20 .5 99999999999999999999 d d6 dF d% d66 kh kl1 ! !! r1 min2 f + - * / ( ) { } , = != < >= and or not faces( faces(a, floor( max( [x] [ # ; × − 🎲 д'.split(
    ' ',
  );
const scrawl = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...PIECES, ' ', ' ', '+', '@a') },
      fc.string({ unit: 'binary', maxLength: 2 }),
    ),
    { maxLength: 9 },
  )
  .map((pieces) => pieces.join(''));
const anyNumber = fc.oneof(small, fc.constantFrom(-1e6, 1e6, 9e15));

test('any text is read as an expression that always has a value, or refused with a place', () => {
  let read = 0;
  fc.assert(
    fc.property(scrawl, anyNumber, (text, number) => {
      const { value, refusal } = attempt(() => parseExpression(text));
      if (refusal) return void expect(refusal.message).toMatch(/\(at character \d+\)\.$/);
      read++;
      const values = new Map(value.names.map((name) => [name, number]));
      expect(Number.isSafeInteger(wholeValue(value, { values }))).toBe(true);
    }),
    fuzzRuns(4_000),
  );
  expect(read).toBeGreaterThan(50);
});

test('any text is read as dice that take any numbers, or refused in a sentence', () => {
  let read = 0;
  fc.assert(
    fc.property(scrawl, anyNumber, (text, number) => {
      const { value, refusal } = attempt(() => parseDiceFormula(text));
      if (refusal) return void expect(refusal.message).toMatch(/\w.*\.$/s);
      const values = new Map(value.names.map((name) => [name, number]));
      const [bare, labelled] = [undefined, new Map(value.names.map((name) => [name, 'a] + 9 [b']))].map(
        (labels) => attempt(() => parseFilled(filled(value, values, labels), 'It')),
      );
      // Neither a label nor a number may turn it into something else, or the odds would not be the roll's.
      expect(Boolean(labelled.value), filled(value, values)).toBe(Boolean(bare.value));
      for (const formula of [bare.value, labelled.value])
        if (formula)
          expect([formula.others, formula.times, formula.comment, formula.target]).toEqual([
            [],
            null,
            '',
            undefined,
          ]);
      if (bare.value) read++;
    }),
    fuzzRuns(4_000),
  );
  expect(read).toBeGreaterThan(50);
});
