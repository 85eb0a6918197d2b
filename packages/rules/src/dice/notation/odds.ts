import { LIMITS } from '../../limits';
import { attempt, refuse, type Attempt } from '../../refusal';
import {
  applyFunction,
  checkCount,
  constantOf,
  groupTotal,
  isKept,
  operate,
  roundDown,
  scoreOf,
} from './arithmetic';
import { facesOf, possibleExplosion, realDice, within, type Dice, type Formula, type Term } from './formula';
import { addUp, spanOfSum, type Spread } from './spread';
import { bounded } from './throw-dice';

/** Steps of work, not time, so that every machine gives the same answer. */
const BUDGET = 40_000;
/** How many products `addUp` gets through in the time of one step. */
const PRODUCTS_PER_STEP = 60;
/** Past this many combinations of faces' counts, they and a total would not fit in one exact number. */
const MOST_COUNTS = 1e6;

/** The exact chance of each total of one roll, lowest first, or why that cannot be had at once. */
export function formulaOdds({ term, others }: Formula): Attempt<[total: number, chance: number][]> {
  return attempt(() => {
    if (others.length > 0) refuse('They are worked out for one formula at a time.', 'limit');
    const reckoner = new Reckoner();
    return [...reckoner.map(reckoner.spread(term), roundDown)].sort(([left], [right]) => left - right);
  });
}

function certain(value: number): Spread {
  return new Map([[value, 1]]);
}

/** One way that a formula can fall. `showing` is how many of its dice show each of the faces that were asked about. */
export interface Fall {
  total: number;
  showing: number[];
  chance: number;
}

function diceIn(term: Term): Dice[] {
  if (term.kind === 'dice') return [term];
  if (term.kind === 'operation') return [...diceIn(term.left), ...diceIn(term.right)];
  return 'terms' in term ? term.terms.flatMap(diceIn) : 'term' in term ? diceIn(term.term) : [];
}

/** Works out chances exactly, and refuses once it has done too much work in all. */
export class Reckoner {
  private steps = 0;
  /** The totals of those dice that are taken to have fallen already. */
  private readonly fallen = new Map<Dice, number>();

  /** The chance of each total, together with how many dice show each of some faces, kept or not. */
  falls(term: Term, faces: readonly number[]): Fall[] {
    const pools =
      faces.length > 0 ? diceIn(term).map((dice) => [dice, this.poolFalls(dice, faces)] as const) : [];
    const from = (index: number, showing: number[], weight: number): Fall[] => {
      const [dice, falls] = pools[index] ?? [];
      if (!dice || !falls)
        return [...this.map(this.spread(term), roundDown)].map(([total, chance]) => ({
          total,
          showing,
          chance: chance * weight,
        }));
      return falls.flatMap((fall) => {
        this.spend(5);
        this.fallen.set(dice, fall.total);
        const together = fall.showing.map((count, place) => count + (showing[place] ?? 0));
        return from(index + 1, together, weight * fall.chance);
      });
    };
    const all = from(0, [], 1);
    this.fallen.clear();
    return all;
  }

  spread(term: Term): Spread {
    switch (term.kind) {
      case 'number':
        return certain(term.value);
      case 'brackets':
      case 'label':
        return this.spread(term.term);
      case 'negate':
        return this.map(this.spread(term.term), (value) => -value);
      case 'operation': {
        const [left, right] = [this.spread(term.left), this.spread(term.right)];
        const join = (one: number, other: number): number => operate(term, one, other);
        if (term.operator === '*' || term.operator === '/') return this.pair(left, right, join);
        const added = term.operator === '+' ? right : this.map(right, (value) => -value);
        return this.quickSum(left, added) ?? this.pair(left, right, join);
      }
      case 'function':
        return this.jointly(term.terms, (values) => applyFunction(term.name, values));
      case 'group':
        return this.jointly(term.terms, (values) => groupTotal(term, values));
      case 'dice': {
        const total = this.fallen.get(term);
        return total === undefined
          ? this.chain(this.spread(term.count), (count) => this.pool(term, count))
          : certain(total);
      }
    }
  }

  map(spread: Spread, change: (value: number) => number): Spread {
    return this.pair(spread, certain(0), change);
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > BUDGET) refuse('This roll can fall in too many ways to count them all.', 'limit');
  }

  private add(spread: Spread, value: number, chance: number): void {
    this.spend(1);
    spread.set(value, (spread.get(value) ?? 0) + chance);
  }

  private pair(left: Spread, right: Spread, join: (left: number, right: number) => number): Spread {
    const joined: Spread = new Map();
    for (const [one, first] of left)
      for (const [other, second] of right) this.add(joined, join(one, other), first * second);
    return joined;
  }

  /** Nothing, unless the values are whole and close together. */
  private quickSum(left: Spread, right: Spread): Spread | undefined {
    const products = left.size * right.size;
    const span = spanOfSum(left, right);
    if (span > products) return undefined;
    this.spend(span + products / PRODUCTS_PER_STEP);
    return addUp(left, right);
  }

  /** The sum of `count` alike, by doubling. */
  private repeated(one: Spread, count: number): Spread {
    if (count <= 1) return count === 0 ? certain(0) : one;
    const plus = (left: Spread, right: Spread): Spread =>
      this.quickSum(left, right) ?? this.pair(left, right, (first, second) => first + second);
    const half = this.repeated(one, Math.floor(count / 2));
    const doubled = plus(half, half);
    return count % 2 === 0 ? doubled : plus(doubled, one);
  }

  /** What follows from each value, weighted by its chance. */
  private chain(spread: Spread, then: (value: number) => Spread): Spread {
    const mixed: Spread = new Map();
    for (const [value, weight] of spread) {
      this.spend(3);
      for (const [result, chance] of then(value)) this.add(mixed, result, weight * chance);
    }
    return mixed;
  }

  private jointly(terms: readonly Term[], join: (values: number[]) => number): Spread {
    const spreads = terms.map((term) => this.spread(term));
    const from = (values: number[]): Spread => {
      const next = spreads[values.length];
      this.spend(3 * values.length);
      return next ? this.chain(next, (value) => from([...values, value])) : certain(join(values));
    };
    return from([]);
  }

  /** One die once its rerolls are done. */
  private face({ sides, rerolls }: Dice): Spread {
    const { from, to } = facesOf(sides);
    this.spend((to - from) * (3 + rerolls.length));
    const all = Array.from({ length: to - from + 1 }, (_, index) => from + index);
    const faces = realDice(sides).count > 1 ? all.filter((face) => /^[1-6]+$/.test(String(face))) : all;
    const lasting = faces.filter((face) => !rerolls.some(({ on, once }) => !once && within(face, on)));
    const standing = new Set(faces.filter((face) => !rerolls.some(({ on }) => within(face, on))));
    const rerolled = 1 - standing.size / faces.length;
    const chances = lasting.map(
      (face) => [face, Number(standing.has(face)) / faces.length + rerolled / lasting.length] as const,
    );
    return new Map(chances);
  }

  private pool(dice: Dice, count: number): Spread {
    const { selections } = dice;
    const explosion = possibleExplosion(dice);
    checkCount(dice, count);
    if (count > LIMITS.formula.dice) refuse('This can come to more dice than a formula may roll.', 'limit');
    if (explosion && explosion.style !== 'once') refuse('These dice can explode without limit.', 'limit');
    if (explosion && selections.length > 0)
      refuse('Keeping or dropping among exploding dice is not worked out.', 'limit');
    const face = this.face(dice);
    if (selections.length > 0) return this.dealt(dice, face, count);

    const score = (value: number): number => scoreOf(dice, bounded(dice, value));
    const one = this.chain(face, (first) =>
      within(first, explosion?.on)
        ? this.map(face, (extra) => score(first) + score(extra))
        : certain(score(first)),
    );
    return this.repeated(one, count);
  }

  private poolFalls(dice: Dice, faces: readonly number[]): Fall[] {
    const count = constantOf(dice.count);
    if (
      count === undefined ||
      dice.rerolls.length > 0 ||
      possibleExplosion(dice) ||
      realDice(dice.sides).count > 1
    )
      refuse('Faces are counted only on a known number of plain dice.', 'limit');
    this.spend(faces.length);
    // Each count is one digit of a number in this base, and the total is what stands above them.
    const base = count + 1;
    const scale = base ** faces.length;
    if (scale > MOST_COUNTS) this.spend(Infinity);
    const digit = (value: number): number => (faces.includes(value) ? base ** faces.indexOf(value) : 0);
    return [...this.dealt(dice, this.face(dice), count, scale, digit)].map(([packed, chance]) => {
      const total = Math.floor(packed / scale);
      const showing = faces.map((face) => Math.floor((packed - total * scale) / digit(face)) % base);
      return { total, showing, chance };
    });
  }

  /**
   * Deals the dice out from the lowest value up, since a die's rank says whether it is kept.
   * A kept die adds its score times `scale`, and every die adds its `extra`.
   */
  private dealt(
    dice: Dice,
    face: Spread,
    count: number,
    scale = 1,
    extra = (_value: number): number => 0,
  ): Spread {
    let byDealt = [certain(0)];
    for (const [value, chance] of [...face].sort(([left], [right]) => left - right)) {
      this.spend(3 * count);
      const next = Array.from({ length: count + 1 }, (): Spread => new Map());
      for (const [dealt, totals] of byDealt.entries()) {
        let weight = 1;
        let gained = 0;
        for (const [showing, into] of next.slice(dealt).entries()) {
          this.spend(1 + dice.selections.length);
          for (const [total, before] of totals) this.add(into, total + gained, before * weight);
          weight *= (chance * (count - dealt - showing)) / (showing + 1);
          gained += extra(value);
          if (isKept(dice, dealt + showing, count)) gained += scale * scoreOf(dice, bounded(dice, value));
        }
      }
      byDealt = next;
    }
    return byDealt[count] ?? certain(0);
  }
}
