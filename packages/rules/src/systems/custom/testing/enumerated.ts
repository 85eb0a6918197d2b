import { expect } from 'vitest';
import type { DiceSource } from '../../../dice/source';
import { rulesOf } from '../compile';
import type { Definition } from '../definition';
import { situationFrom } from '../odds';
import { resolve } from '../resolve';

export const closeTo = (chances: Record<string, number> = {}) =>
  Object.fromEntries(
    Object.entries(chances).map(([id, chance]) => [id, expect.closeTo(chance, 12) as unknown]),
  );

export function outcomeWith(game: Definition, roll: string, values: object, own: DiceSource) {
  return resolve(situationFrom(rulesOf(game), roll, { ...values }), { own, opposing: own }, []).outcome.id;
}

/** Runs the real roll code on every way that its dice can fall, unless there are more than `most`. */
export function enumerated(game: Definition, roll: string, values: object, most = Infinity) {
  const chances = Object.fromEntries(
    game.rolls.find(({ id }) => id === roll)?.outcomes.map(({ id }) => [id, 0]) ?? [],
  );
  const dice: { face: number; sides: number }[] = [];
  let falls = 0;
  do {
    if (++falls > most) return undefined;
    let used = 0;
    const id = outcomeWith(game, roll, values, {
      roll: (sides) => (dice[used++] ??= { face: 1, sides }).face,
    });
    chances[id] += dice.reduce((chance, { sides }) => chance / sides, 1);
    while (dice.length > 0 && dice.at(-1)?.face === dice.at(-1)?.sides) dice.pop();
    if (dice.length > 0) dice[dice.length - 1].face++;
  } while (dice.length > 0);
  return chances;
}
