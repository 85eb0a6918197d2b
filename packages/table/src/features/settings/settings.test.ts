import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

test('changing an option is logged, and can be undone', () => {
  const table = grinTable().set('plusOne', 'hit');
  expect(table.said('Ana')).toBe('GM set “What +1 means” to One more hit.');
  expect(table.undo().all('table')[0]?.options.plusOne).toBe('die');
});

test.each([
  ['Ana', 'pumping', false, 'Only the GM'],
  ['GM', 'constructor', true, 'no setting called'],
  ['GM', 'pumping', 'no', 'true or false'],
  ['GM', 'reserveLimit', 11, 'from 1 to 10'],
  ['GM', 'plusOne', 'two', '“What +1 means” is one of die, hit'],
])('%s cannot set %s to %s', (who, key, value, words) => {
  expect(grinTable().refused(who, 'table.set', { group: 'options', key, value })).toContain(words);
});
