import { clamp, sum } from '../../arithmetic';
import { keptAmong, scoreOf } from './arithmetic';
import { realDice, within, type Dice } from './formula';
import type { Handful, Mark } from './working';

/** A die of the pool, with the places of the faces that make it up. */
interface Die {
  value: number;
  places: number[];
}

/** Draws a term's first dice, then each die's rerolls and extra dice in order. */
function fillPool(dice: Dice, count: number, draw: () => number, faces: number[]): Die[] {
  const { sides, rerolls, explosion } = dice;
  const next = (): Die => {
    const die: Die = { value: 0, places: [] };
    while (die.places.length < realDice(sides).count) {
      const face = draw();
      die.value = die.value * 10 + face;
      die.places.push(faces.push(face) - 1);
    }
    return die;
  };
  const settled = (first: Die): Die => {
    let die = first;
    for (
      let again = false;
      rerolls.some(({ on, once }) => within(die.value, on) && !(once && again));
      again = true
    )
      die = next();
    return die;
  };

  const pool: Die[] = [];
  while (pool.length < count) pool.push(next());
  if (!explosion) return pool.map(settled);

  return pool.flatMap((first) => {
    let last = settled(first);
    const chain = [last];
    while (within(last.value, explosion.on) && !(explosion.style === 'once' && chain.length > 1)) {
      last = settled(next());
      chain.push(explosion.style === 'penetrate' ? { ...last, value: last.value - 1 } : last);
    }
    if (explosion.style !== 'compound') return chain;
    return { value: sum(chain.map(({ value }) => value)), places: chain.flatMap(({ places }) => places) };
  });
}

export function bounded({ least = -Infinity, most = Infinity }: Dice, value: number): number {
  return clamp(value, least, most);
}

export function throwDice(
  dice: Dice,
  count: number,
  draw: () => number,
): { total: number; handful: Handful } {
  const { sides, successes, selections, sorted } = dice;
  const faces: number[] = [];
  const pool = fillPool(dice, count, draw, faces);
  const values = pool.map(({ value }) => bounded(dice, value));
  const kept = keptAmong(dice, values);
  const scores = values.map((value, index) => (kept[index] ? scoreOf(dice, value) : 0));

  // A face that is in no die of the pool was rerolled.
  const marks = faces.map((): Mark => 'dropped');
  for (const [index, { places }] of pool.entries()) {
    const counted = (['failure', 'miss', 'hit'] as const)[Math.sign(scores[index] ?? 0) + 1];
    for (const place of kept[index] ? places : []) marks[place] = (successes && counted) ?? 'kept';
  }
  const marked = selections.length > 0 || marks.some((mark) => mark !== 'kept');
  const handful: Handful = {
    sides: realDice(sides).sides,
    faces,
    ...(sides === 'fate' && { fate: true }),
    ...(marked && { marks }),
    ...(sorted && { sorted }),
  };
  return { total: sum(scores), handful };
}
