import { expect, test } from 'vitest';
import { hintFor } from './hint';

test.each([
  ['1d20 adv', '2d20kh1'],
  ['d20+5 with Advantage', '2d20kh1'],
  ['2d20adv', '2d20kh1'],
  ['1d20 adv + 5', '2d20kh1'],
  ['adv', '2d20kh1'],
  ['1d20 dis', '2d20kl1'],
  ['1d20 disadv', '2d20kl1'],
  ['1d20 kick with disadvantage', '2d20kl1'],
])('%s is pointed to %s', (typed, formula) => {
  expect(hintFor(typed)).toContain(formula);
});

test.each([
  '1d20 advance',
  '1d20 disarm',
  '2d20kh1 adv',
  '2d20dh dis',
  '{d20, d20}k adv',
  'max(d20, d20) adv',
])('%s needs no hint', (typed) => {
  expect(hintFor(typed)).toBeUndefined();
});

test.each([
  ['1d6!>6', /Roll20 reads it as “6 or more”: for that, write >=6.*can never explode/],
  ['1d6!7', /can never explode/],
  ['4d6<3', /“3 or less”: for that, write <=3/],
  ['2d6r1', /Foundry rerolls once: for that, write ro/],
  ['1d20+1d4>=15', /counts those dice.*\(1d20\+1d4\)>=15/],
])('%s is told how it differs from other tools', (typed, words) => {
  expect(hintFor(typed)).toMatch(words);
});

test.each(['1d6!>=6', '2d6rr1', '2d6ro1', '2d6 # r1 > r2', '2d6>=5 + 1d8>=5', '(1d20+1d4)>=15'])(
  '%s means the same everywhere',
  (typed) => {
    expect(hintFor(typed)).toBeUndefined();
  },
);
