import { expect, test } from 'vitest';
import { impossibleOutcomes } from './impossible';
import { PRESETS } from './presets';
import { readGame } from './read';
import { gameWith } from './testing/custom-table';

const FIELDS = [
  { id: 'grit', label: 'Grit', type: 'number', min: -1, max: 3 },
  { id: 'gold', label: 'Gold', type: 'number' },
  { id: 'guard', label: 'Guard', type: 'derived', formula: '10 + 2 * @grit' },
  { id: 'health', label: 'Health', type: 'track', max: '@guard' },
  {
    id: 'die',
    label: 'Die',
    type: 'choice',
    options: [4, 8].map((value) => ({ label: `d${value}`, value })),
  },
  { id: 'armed', label: 'Armed', type: 'checkbox' },
  { id: 'skills', label: 'Skills', type: 'list', rated: true, min: 1, max: 5 },
];
const ASK = [
  { id: 'skill', label: 'Skill', among: ['grit', 'skills'] },
  { id: 'bonus', label: 'Bonus', min: 0, max: 2 },
];

/** The conditions that never decide, with “else” for the last outcome. */
function never(formula: string, conditions: string[]): string[] {
  const outcomes = [
    ...conditions.map((when) => ({ id: when, label: 'So', when })),
    { id: 'else', label: 'Else' },
  ];
  const roll = { id: 'act', label: 'Act', ask: ASK, throws: [{ id: 't', formula }], outcomes };
  const { rules } = readGame(gameWith({ fields: FIELDS, rolls: [roll] }));
  return [...rules.rolls.values()].flatMap((one) => impossibleOutcomes(rules, one));
}

test.each([
  ['an earlier outcome always comes first', '2d6 + @grit', ['@t >= 7', '@t >= 10'], ['@t >= 10']],
  ['the highest stat just reaches it', '2d6 + @grit', ['@t >= 16', '@t >= 15'], ['@t >= 16']],
  ['nothing is left for the last', '2d6 + @grit', ['@t >= 1'], ['else']],
  ['a rating and an answer reach it', '1d6 + @skill + @bonus', ['@t = 14', '@t = 13', '@t = 0'], ['@t = 14']],
  ['a derived field skips values', '1d1', ['@guard = 11', '@guard = 16'], ['@guard = 11']],
  ['a track has its longest length', '1d1', ['@health = 17', '@target.health = 16'], ['@health = 17']],
  ['a choice sizes the die', '1d@die + @armed', ['@t = 10', '@t = 9'], ['@t = 10']],
  ['too few dice can show a face', '2d6', ['faces(t, 6) = 3', 'faces(t, 6) = 2'], ['faces(t, 6) = 3']],
  ['the target is someone else', '1d1', ['@grit > @target.grit'], []],
])('never is said exactly when %s', (_name, formula, conditions, expected) => {
  expect(never(formula, conditions)).toEqual(expected);
});

test.each([
  ['a number has no bounds', '2d6 + @gold', '@t = 999999'],
  ['dice explode', '1d6!', '@t >= 1000'],
  ['a chance is too small to hold', '450d6', '@t = 2700'],
  ['there are too many cases', '9d100 + @health + @target.health + @skill', '@t = 937'],
])('nothing is claimed when %s', (_name, formula, condition) => {
  expect(never(formula, [condition])).toEqual([]);
});

test('every outcome of every preset can happen', () => {
  for (const { game } of PRESETS) {
    const { rules } = readGame(game);
    for (const roll of rules.rolls.values()) expect(impossibleOutcomes(rules, roll), roll.label).toEqual([]);
  }
});
