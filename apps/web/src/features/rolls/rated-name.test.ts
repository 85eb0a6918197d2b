import { expect, test } from 'vitest';
import { readRatedName } from './rated-name';

test.each([
  ['Rusty Padlock (3)', 'Rusty Padlock', 3],
  ['Rusty Padlock[ 12 ] ', 'Rusty Padlock', 12],
  ['Room 101', 'Room 101', undefined],
  ['Door (oak)', 'Door (oak)', undefined],
])('%s', (typed, name, rating) => {
  expect(readRatedName(typed)).toEqual({ name, rating });
});
