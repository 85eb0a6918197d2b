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
