import { expect, test } from 'vitest';
import { rulesOf } from './compile';
import type { Secret } from './compile-roll';
import type { Definition } from './definition';
import { forecast, type Forecast } from './forecast';
import { situationFrom } from './odds';
import { resolve } from './resolve';
import { PRESETS } from './presets';
import { gameWith, presetGame } from './testing/custom-table';
import type { Values } from './values';

function ahead(game: Definition, rollId: string, values: Values = {}, secrets: Secret[] = []): Forecast {
  return forecast(situationFrom(rulesOf(game), rollId, values), secrets);
}

function throwing(...formulas: string[]): Definition {
  const throws = formulas.map((formula, index) => ({ id: `t${index}`, formula }));
  const ask = [{ id: 'hard', label: 'Hard', start: 3, min: 1, max: 9, gm: true }];
  return gameWith({ rolls: [{ id: 'r', label: 'R', ask, throws, outcomes: [{ id: 'o', label: 'O' }] }] });
}

test('names the dice that every preset goes on to throw', () => {
  for (const { game } of PRESETS)
    for (const { id } of game.rolls) {
      const sizes: number[] = [];
      const noting = { roll: (sides: number) => sizes.push(sides) && sides };
      resolve(situationFrom(rulesOf(game), id, {}), { own: noting, opposing: noting }, []);
      const { dice, more } = ahead(game, id);
      expect(more ? sizes.slice(0, dice.length) : sizes).toEqual(dice.map(({ sides }) => sides));
    }
});

test('labels a roll by its first throw, with a bonus only where it is simply added', () => {
  expect(ahead(presetGame('two-dice'), 'act', { grit: 2, bonus: -3 }).label).toBe('2d6 −1');
  expect(ahead(presetGame('pool'), 'act', { force: 2, extra: 1 }).label).toBe('3d6');
  expect(ahead(presetGame('ladder'), 'attack').label).toBe('4dF +1');
  expect(ahead(presetGame('one-against-two'), 'act')).toMatchObject({
    label: '1d6',
    handfuls: ['1d6', '1d10', '1d10'],
    more: false,
  });
});

test('says when more dice may follow', () => {
  expect(ahead(presetGame('d20'), 'attack')).toMatchObject({ handfuls: ['1d20'], more: true });
  expect(ahead(throwing('1d4', '(@t0)d6'), 'r')).toMatchObject({ handfuls: ['1d4'], more: true });
  expect(ahead(throwing('2d6!'), 'r').more).toBe(true);
});

test('leaves out whatever rests on a hidden number', () => {
  const game = throwing('1d20 - @hard', '(@hard)d8');
  expect(ahead(game, 'r')).toMatchObject({ label: '1d20 −3', handfuls: ['1d20', '3d8'] });
  expect(ahead(game, 'r', {}, ['terms'])).toMatchObject({ label: '1d20', handfuls: ['1d20'] });
});
