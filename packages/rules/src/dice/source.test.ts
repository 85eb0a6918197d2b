import { expect, test } from 'vitest';
import { rollMany, withTypedFaces } from './source';

test('dice are six-sided unless told otherwise', () => {
  const highest = { roll: (sides: number) => sides };
  expect([rollMany(highest, 2), rollMany(highest, 1, 20), rollMany(highest, 0)]).toEqual([[6, 6], [20], []]);
});

test('typed faces are used in order', () => {
  expect(withTypedFaces([20, 1], (dice) => [dice.roll(20), dice.roll(4)])).toEqual([20, 1]);
});

test.each([
  [[3], 'needs more than the 1 face typed in. The next is for a d6.'],
  [[3, 3, 3], 'needs 2 faces, but 3'],
  [[3, 7], 'A d6 cannot show 7'],
  [[0, 3], 'A d6 cannot show 0'],
])('%j is refused for two dice', (faces, words) => {
  expect(() => withTypedFaces(faces, (dice) => rollMany(dice, 2))).toThrow(words);
});
