import { buildSheet, planProblems, pointsSpent } from '@offcuff/rules/custom/creation';
import { PRESETS } from '@offcuff/rules/custom/presets';
import { gameWith, presetGame } from '@offcuff/rules/custom/testing/custom-table';
import { expect, test } from 'vitest';
import { finish, readyPlans, surprisePlan } from './plans';

const numbers = (start: number, points: number) =>
  gameWith({
    fields: ['__proto__', 'constructor'].map((id) => ({ id, label: id, type: 'number', start })),
    budget: { points, fields: ['__proto__', 'constructor'] },
  });

test('every character that is offered can be made, and spends the whole budget', () => {
  for (const game of [...PRESETS.map((preset) => preset.game), numbers(9, 5), numbers(0, 1_000_000)])
    for (const plan of [...readyPlans(game), surprisePlan(game)]) {
      expect(planProblems(plan, game)).toEqual([]);
      expect(pointsSpent(plan, game)).toBe(game.budget?.points ?? 0);
      expect(buildSheet(finish(plan, game), game, () => 'id').values).toMatchObject(plan.values);
    }
});

test('ready-made characters favour each stat in turn', () => {
  expect(readyPlans(presetGame('two-dice')).map(({ values }) => Object.values(values).join(' '))).toEqual([
    '2 1 0',
    '0 2 1',
    '1 0 2',
    '1 1 1',
  ]);
});

test('a plan from before the game changed loses only what no longer fits', () => {
  const gear = [{ id: 'a', name: 'Rope' }, { id: 'b', name: ' ' }];
  expect(finish({ values: { grit: 9, gone: 1, concept: 'A thief', gear } }, presetGame('two-dice'))).toEqual({
    values: { concept: 'A thief', grit: 3, gear: [{ id: 'a', name: 'Rope', rating: null }] },
  });
});
