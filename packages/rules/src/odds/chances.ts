import { withTypedFaces, type DiceSource } from '../dice/source';

/** Everything that can happen, each with its probability. */
export type Chances<Value> = ReadonlyMap<Value, number>;

export function certainly<Value>(value: Value): Chances<Value> {
  return new Map([[value, 1]]);
}

/** The chances of each value that `join` makes from two independent results. */
export function combined<Left, Right, Value>(
  lefts: Chances<Left>,
  rights: Chances<Right>,
  join: (left: Left, right: Right) => Value,
): Chances<Value> {
  const chances = new Map<Value, number>();
  for (const [left, leftChance] of lefts)
    for (const [right, rightChance] of rights) {
      const value = join(left, right);
      chances.set(value, (chances.get(value) ?? 0) + leftChance * rightChance);
    }
  return chances;
}

export function regrouped<From, To>(chances: Chances<From>, group: (value: From) => To): Chances<To> {
  return combined(chances, certainly(null), group);
}

/** Runs a roll on every way that a few six-sided dice can fall. */
export function everyThrow<Value>(count: number, roll: (dice: DiceSource) => Value): Chances<Value> {
  const ways = 6 ** count;
  const tally = new Map<Value, number>();
  for (let way = 0; way < ways; way++) {
    const faces = Array.from({ length: count }, (_face, die) => (Math.floor(way / 6 ** die) % 6) + 1);
    const value = withTypedFaces(faces, roll);
    tally.set(value, (tally.get(value) ?? 0) + 1);
  }
  return new Map([...tally].map(([value, times]) => [value, times / ways]));
}

export function twoDice(): Chances<number> {
  return everyThrow(2, (dice) => dice.roll(6) + dice.roll(6));
}

/** The chance of no hits, one hit and so on, from dice that each hit with the same chance. */
export function hitChances(dice: number, each: number): number[] {
  let chance = (1 - each) ** dice;
  const chances = [chance];
  for (let hits = 1; hits <= dice; hits++) {
    chance *= ((dice - hits + 1) * each) / (hits * (1 - each));
    chances.push(chance);
  }
  return chances;
}

/** The chance of one value. Rounding can leave a sum a hair over 1, which no probability is. */
export function chanceOf<Value>(chances: Chances<Value>, value: Value): number {
  return Math.min(1, chances.get(value) ?? 0);
}

/** Every name with its chance, the impossible ones too. */
export function byName<Name extends string>(
  names: readonly Name[],
  chances: Chances<NoInfer<Name>>,
): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, chanceOf(chances, name)]));
}
