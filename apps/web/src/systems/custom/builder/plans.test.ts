import { buildSheet, planProblems, pointsSpent } from '@offcuff/rules/custom/creation';
import { PRESETS } from '@offcuff/rules/custom/presets';
import { gameWith, presetGame } from '@offcuff/rules/custom/testing/custom-table';
import { expect, onTestFinished, test, vi } from 'vitest';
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
  const gear = [
    { id: 'a', name: 'Rope' },
    { id: 'b', name: ' ' },
  ];
  expect(finish({ values: { grit: 9, gone: 1, concept: 'A thief', gear } }, presetGame('two-dice'))).toEqual({
    values: { concept: 'A thief', grit: 3, gear: [{ id: 'a', name: 'Rope', rating: null }] },
  });
});

test('a surprise is never down, and leaves a number that its own rolls move at its start', () => {
  const game = gameWith({
    fields: ['calm', 'body'].map((id) => ({ id, label: id, type: 'number', min: 0, max: 1, start: 1 })),
    rolls: [
      {
        id: 'act',
        label: 'Act',
        ask: [{ id: 'stat', label: 'With', among: ['calm', 'body'] }],
        throws: [{ id: 'total', formula: '1d6 + @stat' }],
        outcomes: [{ id: 'done', label: 'Done', effects: [{ field: 'calm', add: '-1' }] }],
      },
    ],
    down: '@body = 0',
  });
  vi.spyOn(Math, 'random').mockReturnValue(0);
  onTestFinished(() => void vi.restoreAllMocks());
  expect(surprisePlan(game)).toEqual({ values: {} });
  expect(surprisePlan({ ...game, down: undefined })).toEqual({ values: { body: 0 } });
});
