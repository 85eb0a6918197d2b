import type { Term } from '../../dice/notation/formula';
import { Reckoner } from '../../dice/notation/odds';
import type { Spread } from '../../dice/notation/spread';
import { LIMITS } from '../../limits';
import { byId } from '../../lists';
import { attempt, refuse } from '../../refusal';
import type { Rules } from './compile';
import type { Bounds } from './compile-fields';
import { TARGET, type RollRules } from './compile-roll';
import { wholeValue } from './expression';
import { deciding, outcomeChances } from './odds';
import { rangeOf } from './values';

/** In the reckoner's steps, for all the values together. */
const BUDGET = 300_000;
/** A prime above the budget. Stepping by it reaches every combination once, and far-apart ones first. */
const STRIDE = 2_654_435_761;
const TINY = 1e-200;

/**
 * The ids of the outcomes that no dice can give, whatever the sheets and the answers hold. The roll and the fields must
 * have no faults. Where that cannot be settled within the budget, it names none.
 */
export function impossibleOutcomes(rules: Rules, roll: RollRules): string[] {
  return attempt(() => new Search(rules, roll).unseen()).value ?? [];
}

/** Each name takes its values apart from the others. That tries more than can happen, and so misses nothing that can. */
class Search extends Reckoner {
  private spent = 0;
  private readonly fieldValues = new Map<string, number[]>();

  constructor(
    private readonly rules: Rules,
    private readonly roll: RollRules,
  ) {
    super();
  }

  unseen(): string[] {
    const { rules, roll } = this;
    const unseen = new Set(roll.outcomes.map(({ id }) => id));
    const ranges = [...deciding(roll).names].map((name): Range => [name, this.valuesOf(name)]);
    for (const values of this.combinations(ranges)) {
      for (const [id, chance] of outcomeChances({ rules, roll, values, labels: new Map() }, this))
        if (chance > 0) unseen.delete(id);
      if (unseen.size === 0) break;
    }
    return [...unseen];
  }

  override spend(steps: number): void {
    this.spent += steps;
    if (this.spent > BUDGET) refuse('There are too many cases to try.', 'limit');
  }

  override spread(term: Term): Spread {
    const spread = super.spread(term);
    // A product of very small chances would be rounded to 0, and pass for something impossible.
    const least = TINY ** (1 / (this.roll.throws.length + 1));
    for (const chance of spread.values()) if (chance < least) this.spend(Infinity);
    return spread;
  }

  private *combinations(ranges: Range[]): Generator<Map<string, number>> {
    const count = ranges.reduce((product, [, values]) => product * values.length, 1);
    if (count > BUDGET) this.spend(Infinity);
    for (let step = 0; step < count; step++) {
      this.spend(10 + ranges.length);
      let rest = (step * STRIDE) % count;
      const combination = new Map<string, number>();
      for (const [name, values] of ranges) {
        combination.set(name, values[rest % values.length] ?? 0);
        rest = Math.floor(rest / values.length);
      }
      yield combination;
    }
  }

  private valuesOf(name: string): number[] {
    const ask = byId(this.roll.asks, name);
    if (!ask) return this.heldBy(name.replace(TARGET, ''));
    if (!ask.among) return this.between(ask);
    const offered = ask.among.flatMap((id) => {
      const field = this.rules.fields.get(id);
      return field?.type === 'list' ? [0, ...this.between(field)] : this.heldBy(id);
    });
    this.spend(offered.length);
    return [...new Set(offered)];
  }

  private heldBy(id: string): number[] {
    const values = this.fieldValues.get(id) ?? this.countOut(id);
    this.fieldValues.set(id, values);
    return values;
  }

  private countOut(id: string): number[] {
    const field = this.rules.fields.get(id);
    switch (field?.type) {
      case 'number':
        return this.between(field);
      case 'track':
        return this.between({
          min: 0,
          max: this.resultsOf(id).reduce((most, one) => Math.max(most, one), 0),
        });
      case 'derived':
        return this.resultsOf(id);
      case 'choice':
        return field.options.map((option, place) => (typeof option === 'string' ? place : option.value));
      case 'checkbox':
        return [0, 1];
      case 'list':
        return this.between({ min: 0, max: LIMITS.listItems });
      default:
        return [0];
    }
  }

  private resultsOf(id: string): number[] {
    const formula = this.rules.formulas.get(id) ?? refuse('The field has a fault.');
    const ranges = formula.names.map((name): Range => [name, this.heldBy(name)]);
    return [...new Set(Array.from(this.combinations(ranges), (values) => wholeValue(formula, { values })))];
  }

  private between(bounds: Bounds): number[] {
    const [lowest, highest] = rangeOf(bounds);
    this.spend(highest - lowest);
    return Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
  }
}

type Range = [name: string, values: number[]];
