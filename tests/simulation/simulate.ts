import { isDeepStrictEqual } from 'node:util';
import { sharedMoves, type Move } from '../../packages/table/src/testing/random-moves';
import { checkExactlyOnce, checkPrompts, checkReplicas, checkTwin } from './checks';
import { Evening } from './evening';
import type { Tally } from './faults';
import { openingFor } from './opening';
import { randomFrom } from './random';
import { SecretPicker, outsiderOf, withOtherSecrets } from './secrets';
import { TABLE_MOVES } from './table-moves';

/** Most evenings are short, to try many mixes of faults. Some are long, to get deep into a game. */
function lengthOf(seed: number): number {
  return seed % 19 === 1 ? 150 : 24;
}

/** Plays a seed and then its twin, and throws if any promise was broken. */
export async function simulate(seed: number): Promise<Tally> {
  const { game } = openingFor(seed);
  const outsider = outsiderOf(seed);
  const evening = new Evening(seed, false);
  const { table, world } = evening;
  const pick = new SecretPicker(table, randomFrom(seed, 4), outsider);
  const deck = [...sharedMoves(game), ...game.moves, ...TABLE_MOVES].flatMap(([weight, move]) =>
    Array<typeof move>(weight).fill(move),
  );

  const moves: Move[] = [];
  while (moves.length < lengthOf(seed)) {
    const move = (pick.one(deck) as (typeof deck)[number])(pick);
    moves.push(move);
    await evening.play(move);
    if (moves.length % 10 === 0) checkPrompts(table);
  }
  await evening.settle();
  if (world.bugs.length > 0) throw world.bugs[0];
  checkExactlyOnce(evening);
  checkReplicas(evening);
  checkPrompts(table);

  const twin = new Evening(seed, true);
  for (const move of withOtherSecrets(moves, table, outsider)) await twin.play(move);
  await twin.settle();
  checkTwin(evening, twin, outsider);

  const { tally } = world;
  const changes = table.commits.flatMap(({ body }) => body.changes);
  tally.add(
    'prompt opened',
    changes.filter(({ before, after }) => !before && after?.type === 'prompt').length,
  );
  tally.add(table.game.system.info.id);
  if (!isDeepStrictEqual(table.entries, twin.table.entries)) tally.add('twin with other secrets');
  return tally;
}
