import { expect, test } from 'vitest';
import { readFaces } from './typed-faces';

test.each([
  ['4166', 6, [4, 1, 6, 6]],
  ['41, ６６', 6, [4, 1, 6, 6]],
  ['12 4', 20, [12, 4]],
  ['10', 10, [10]],
  ['-1 0 −1', 3, [-1, 0, -1]],
  ['+ - 0+', 3, [1, -1, 0, 1]],
  ['4 x', 6, [4, NaN]],
  [' ', 6, undefined],
])('%j on dice of %i sides is %j', (typed, sides, faces) => {
  expect(readFaces(typed, sides)).toEqual(faces);
});
