import { describe, expect, test } from 'vitest';
import { withTypedFaces } from '../../dice/source';
import { sightOf } from '../../odds/testing/brute-force';
import type { Definition } from './definition';
import { odds, rollOdds } from './odds';
import { PRESETS } from './presets';
import { CustomTable, gameWith, presetGame } from './testing/custom-table';
import { closeTo, enumerated, outcomeWith } from './testing/enumerated';
import vectors from './testing/vectors.json';

function gameOf(throws: string[], when: string) {
  const outcomes = [
    { id: 'yes', label: 'Yes', when },
    { id: 'no', label: 'No' },
  ];
  const named = throws.map((formula, index) => ({ id: 'abc'[index], formula }));
  return gameWith({ rolls: [{ id: 'it', label: 'It', throws: named, outcomes }] });
}

test.for(vectors.flatMap(({ game, cases }) => cases.map((one) => ({ game: game as Definition, ...one }))))(
  '$game.name with $values has its known odds and outcomes',
  ({ game, roll, values, odds: known, facesGiving }) => {
    expect(odds.answer({ game, roll, values })).toEqual(closeTo(known));
    for (const [id, faces] of Object.entries<number[]>(facesGiving))
      expect(withTypedFaces(faces, (dice) => outcomeWith(game, roll, values, dice))).toBe(id);
  },
);

describe('odds agree with the real roll code', () => {
  test.for(PRESETS.flatMap(({ game }) => game.rolls.map((roll) => ({ game, roll }))))(
    'for $roll.label in $game.name',
    ({ game, roll }) => {
      const highest = game.fields.flatMap((field) =>
        field.type === 'number' ? [[field.id, field.max]] : [],
      );
      for (const values of [{}, Object.fromEntries(highest) as object])
        expect(odds.answer({ game, roll: roll.id, values })).toEqual(
          closeTo(enumerated(game, roll.id, values)),
        );
    },
  );

  test.for([
    [['4d6kl2 - 1d4'], 'faces(a, 1) + faces(a, 4) >= 2 and @a > 0'],
    [['3d6kh1'], 'faces(a, @a) >= 2'],
    [['4dF'], 'faces(a, -1) = 2 or @a < -2'],
    [['4d4min2>=3'], 'faces(a, 1) > @a'],
    [['1d4', '(@a)d4kh1'], 'faces(b, @a) > 0'],
    [['2d6ro1 / 2', '{1d4, 1d6}kh1'], 'not (@a - @b) * 2 <= 0'],
  ] as [string[], string][])('for %j when %s', ([throws, when]) => {
    const game = gameOf(throws, when);
    expect(odds.answer({ game, roll: 'it', values: {} })).toEqual(closeTo(enumerated(game, 'it', {})));
  });
});

test.for([
  [['1d1000', '1d1000', '1d1000'], '@a + @b > @c', 'too many ways'],
  [['3d6!'], '@a > 10', 'explode without limit'],
  [['3d6r1'], 'faces(a, 6) > 1', 'plain dice'],
] as [string[], string, string][])('%j says why it has no exact odds', ([throws, when, why]) => {
  expect(() => odds.answer({ game: gameOf(throws, when), roll: 'it', values: {} })).toThrow(why);
});

test('odds that rest on a hidden difficulty or a hidden sheet are not given', () => {
  const table = new CustomTable(presetGame('d20'))
    .hero('Ana', 'Mara')
    .foe('Ogre', {}, { numbersHidden: true });
  const oddsFor = (who: string, roll: string, terms: object) =>
    rollOdds(sightOf(table, who), table.sheet('Mara'), { choice: { roll, values: {} }, terms });
  expect(oddsFor('Ana', 'check', { values: null })).toBe('hidden');
  expect(oddsFor('Ana', 'attack', { targetId: table.id('Ogre') })).toBe('hidden');
  expect(oddsFor('GM', 'attack', { targetId: table.id('Ogre') })).toMatchObject({
    outcomes: [0.05, 0.5, 0.45].map((chance) => ({ chance: expect.closeTo(chance, 12) as unknown })),
  });
});
