import { expect, test } from 'vitest';
import { coverageFaults } from './coverage';

function faults(dice: string, ...ranges: [number, number][]): string[] {
  return coverageFaults({ dice, rows: ranges.map(([from, to]) => ({ from, to, text: 'Rain' })) });
}

test('a whole table has no faults, in any order', () => {
  expect(faults('2d6', [7, 12], [2, 6])).toEqual([]);
  expect(faults('d66', [11, 16], [21, 66])).toEqual([]);
});

test('gaps are named at the start, in the middle and at the end', () => {
  expect(faults('d10', [2, 3], [6, 9])).toEqual([
    'Gap: no row has 1.',
    'Gap: no row has 4–5.',
    'Gap: no row has 10.',
  ]);
  expect(faults('d66', [11, 16], [31, 66])).toEqual(['Gap: no row has 21–26.']);
});

test('a row inside another is an overlap, and leaves no gap after it', () => {
  expect(faults('d6', [1, 5], [2, 3], [6, 6])).toEqual([
    'Overlap: 1–5 and 2–3 both have 2–3. The first row is used.',
  ]);
});

test('rows that the dice cannot reach are named', () => {
  expect(faults('2d6', [1, 1], [2, 14])).toEqual([
    'Out of reach: 2d6 never rolls 1.',
    'Out of reach: of 2–14, 2d6 rolls only 2–12.',
  ]);
});
