import { sum } from '../../arithmetic';
import { attempt, refuse } from '../../refusal';
import { applyFunction, isKept, keptAmong, operate, roundDown, scoreOf } from './arithmetic';
import { facesOf, within, type Dice, type Formula, type Term } from './formula';
import { bounded } from './throw-dice';

/** The chance of each value. */
type Spread = Map<number, number>;

/** Steps of work, not time, so that every machine gives the same answer. */
const BUDGET = 40_000;

/**
 * The exact chance of each total of one roll, lowest first. Nothing if it cannot be exact at once:
 * the formula is too big, can be refused part-way, or explodes without limit.
 */
export function formulaOdds({ term }: Formula): [total: number, chance: number][] | undefined {
  return attempt(() => {
    const reckoner = new Reckoner();
    return [...reckoner.map(reckoner.spread(term), roundDown)].sort(([left], [right]) => left - right);
  }).value;
}

function certain(value: number): Spread {
  return new Map([[value, 1]]);
}

function unavailable(): never {
  refuse('The odds are not available.', 'limit');
}

class Reckoner {
  private steps = 0;

  spread(term: Term): Spread {
    switch (term.kind) {
      case 'number':
        return certain(term.value);
      case 'brackets':
      case 'label':
        return this.spread(term.term);
      case 'negate':
        return this.map(this.spread(term.term), (value) => -value);
      case 'operation':
        return this.pair(this.spread(term.left), this.spread(term.right), (left, right) =>
          operate(term.operator, left, right),
        );
      case 'function':
        return this.jointly(term.terms, (values) => applyFunction(term.name, values));
      case 'group':
        return this.jointly(term.terms, (values) => {
          const kept = keptAmong(term, values);
          return sum(values.map((value, index) => (kept[index] ? scoreOf(term, value) : 0)));
        });
      case 'dice':
        return this.chain(this.spread(term.count), (count) => this.pool(term, count));
    }
  }

  map(spread: Spread, change: (value: number) => number): Spread {
    return this.pair(spread, certain(0), change);
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > BUDGET) unavailable();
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
    const faces = sides === 'd66' ? all.filter((face) => within(face % 10, facesOf(6))) : all;
    const lasting = faces.filter((face) => !rerolls.some(({ on, once }) => !once && within(face, on)));
    const standing = new Set(faces.filter((face) => !rerolls.some(({ on }) => within(face, on))));
    const rerolled = 1 - standing.size / faces.length;
    const chances = lasting.map(
      (face) => [face, Number(standing.has(face)) / faces.length + rerolled / lasting.length] as const,
    );
    return new Map(chances);
  }

  private pool(dice: Dice, count: number): Spread {
    const { explosion, selections } = dice;
    if (count < 0 || !Number.isInteger(count)) unavailable();
    if (explosion && (explosion.style !== 'once' || selections.length > 0)) unavailable();
    const face = this.face(dice);
    if (selections.length > 0)
      return this.selected(
        dice,
        this.map(face, (value) => bounded(dice, value)),
        count,
      );

    const score = (value: number): number => scoreOf(dice, bounded(dice, value));
    const one = this.chain(face, (first) =>
      within(first, explosion?.on)
        ? this.map(face, (extra) => score(first) + score(extra))
        : certain(score(first)),
    );
    let total = certain(0);
    for (let die = 0; die < count; die++) total = this.pair(total, one, (left, right) => left + right);
    return total;
  }

  /** Deals the dice out from the lowest value up, since a die's rank says whether it is kept. */
  private selected(dice: Dice, face: Spread, count: number): Spread {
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
          if (isKept(dice, dealt + showing, count)) gained += scoreOf(dice, value);
        }
      }
      byDealt = next;
    }
    return byDealt[count] ?? certain(0);
  }
}
