import { fairDice, hashOf, type Game } from '@offcuff/rules';
import { diceId } from '../core/dice';
import { Picker, sharedMoves } from './random-moves';
import type { RandomGame } from './random-play';
import type { TestTable } from './test-table';

/** Plays at random with checkable dice, and yields the table after each move, accepted or not. */
export function* playFairly<G extends Game>(
  game: RandomGame<G>,
  seed: number,
): Generator<TestTable<G>, never> {
  const table = game.table(seed);
  table.chance.fairDice = fairDice;
  // The commits hold these same objects, so they publish the hashes too.
  for (const record of table.all('dice')) record.hash = hashOf(record.secret);
  const numbers = fairDice(String(seed), 'moves');
  const pick = new Picker(table, (low, high) => low + numbers.roll(Math.max(1, high - low + 1)) - 1);
  const deck = [...sharedMoves(game), ...game.moves].flatMap(([weight, move]) =>
    Array.from({ length: weight }, () => move),
  );
  for (;;) {
    const [who, type, fields] = pick.one(deck)?.(pick) ?? ['GM', ''];
    const hash = table.all('dice').find(({ id }) => id === diceId(table.seat(who).id))?.hash;
    table.try(who, type, { ...fields, fair: { hash, nonce: `nonce ${table.state.seq}` } });
    yield table;
  }
}
