import type { EntryHeader } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { lastBreak } from './idle';

const HOUR = 3_600_000;
const at = (hours: number, session = 2): EntryHeader => ({
  id: '1.0',
  seq: 1,
  kind: 'note',
  text: '',
  at: hours * HOUR,
  session,
});

test('a break begins at the last entry, once eight hours have passed', () => {
  expect(lastBreak([at(1), at(2)], 2, 10 * HOUR - 1)).toBeUndefined();
  expect(lastBreak([at(1), at(2)], 2, 10 * HOUR)).toBe(2 * HOUR);
});

test('the latest break is still found after someone has spoken again', () => {
  expect(lastBreak([at(1), at(20), at(40), at(41)], 2, 42 * HOUR)).toBe(20 * HOUR);
});

test('a break before this game session began does not count', () => {
  expect(lastBreak([at(1, 1), at(30)], 2, 31 * HOUR)).toBeUndefined();
  expect(lastBreak([], 2, 31 * HOUR)).toBeUndefined();
});
