import { expect, test } from 'vitest';
import { percentage } from './roll-odds';

test('only the impossible is 0%, and only the certain is 100%', () => {
  expect([0, 1e-9, 0.009, 5 / 12, 0.991, 1].map(percentage)).toEqual([
    '0%',
    '<1%',
    '<1%',
    '42%',
    '>99%',
    '100%',
  ]);
});
