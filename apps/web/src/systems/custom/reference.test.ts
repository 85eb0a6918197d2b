import { PRESETS } from '@offcuff/rules/custom/presets';
import { gameWith, presetGame } from '@offcuff/rules/custom/testing/custom-table';
import { expect, test } from 'vitest';
import { rulesIn } from './reference';

test('every preset is told with no @name left in it, and each rule has an id of its own', () => {
  for (const { game } of PRESETS) {
    const rules = rulesIn(game);
    expect(JSON.stringify(rules)).not.toContain('@');
    expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  }
});

test('the GM’s page comes first, and then each roll in words', () => {
  const rules = rulesIn(presetGame('d20'));
  expect(rules.map(({ title }) => title).slice(1)).toEqual([
    'Checks',
    'Fights',
    'Check',
    'Attack',
    'The sheet',
    'Taking turns',
  ]);
  expect(rules[4]?.text).toContain(
    '**A hit** if the roll ≥ the target’s Defence.  Then the target’s Health goes down by 1d6.',
  );
});

test('a label stays text, and a heading inside code cuts nothing', () => {
  const game = gameWith({
    rules: 'See AB-12.\n\n```\n# not a heading\n```',
    fields: [{ id: 'a', label: '[a](x) <b>', type: 'derived', formula: '1' }],
  });
  const [page, sheet] = rulesIn(game);
  expect(page?.text).toBe(game.rules);
  expect(sheet?.text).toContain(String.raw`\[a\](x) \<b\>`);
});
