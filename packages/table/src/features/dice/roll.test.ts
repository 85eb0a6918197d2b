import { SYSTEMS } from '@offcuff/rules/systems';
import { expect, test } from 'vitest';
import { TestTable } from '../../testing/test-table';
import vectors from './typed-formulas.json';

const rolled = (formula: string, faces: number[]) =>
  new TestTable(SYSTEMS[0]).do('Ana', 'dice.roll', { formula, faces }).last('dice');

test.each(vectors)('$formula is rolled as it was meant', ({ formula, faces, ...result }) => {
  expect(rolled(formula, faces)).toMatchObject(result);
});

test('a compared total says how it went, once for each comparison', () => {
  expect(rolled('2d6+1>=8 # climb', [3, 3]).text).toMatch(/= 7, failure$/);
  expect(rolled('2#1d20+5>=15', [10, 9])).toMatchObject({ totals: [15, 14], successes: [true, false] });
  expect(rolled('1d20+5>=15; 1d8', [10, 2])).toMatchObject({ totals: [15, 2], success: true });
  expect(rolled('2d6>=5', [5, 1])).not.toHaveProperty('success');
});
