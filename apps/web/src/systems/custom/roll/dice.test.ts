import { parseFormula, rollFormula, spell } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { withoutZeros } from './dice';

test.each([
  ['1d6 + 0[Bonus] - 1[Wits]', '[4] − 1 [Wits]'],
  ['1d6 + 2 * 0[Aspects]', '[4]'],
  ['1d6 + 0[Size] * 1d6', '[4] + 0 [Size] × [4]'],
  ['1d6 * 0[Size] + 10[Grit]', '[4] × 0 [Size] + 10 [Grit]'],
])('%s is shown as %s', (formula, shown) => {
  const { working } = rollFormula(parseFormula(formula), { roll: () => 4 });
  expect(spell(withoutZeros(working))).toBe(shown);
});
