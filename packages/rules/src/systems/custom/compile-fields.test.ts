import { expect, test } from 'vitest';
import { compile } from './compile';
import { presetGame } from './testing/custom-table';

test('the names offered in place of an unknown one are all ones that a formula can use', () => {
  const { faults } = compile({ ...presetGame('one-number'), down: '@nope', initiative: '1d6 + @nope' });
  expect(faults.map(({ message }) => message.replace(/.* such as /, ''))).toEqual([
    '@number and @gear.',
    '@number and @gear.',
  ]);
});
