import { sum } from '../../arithmetic';
import { refuse } from '../../refusal';
import { within, type Dice, type FunctionName, type Operator, type Scoring, type Term } from './formula';
import { refuseAt } from './scanner';

type Operation = Extract<Term, { kind: 'operation' }>;

const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

/** Drops floating-point dust, so that 1/49*49 rounds down to 1. */
export function withoutDust(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 1e-9 ? whole + 0 : value;
}

function exact(value: number): number {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
    refuse('That total is too large to count exactly.', 'limit');
  return withoutDust(value);
}

export function operate({ operator, at }: Operation, left: number, right: number): number {
  if (operator === '/' && right === 0)
    refuseAt(at, 'That divides by zero on some rolls. Keep the divisor from zero, as in max(1, 1d4-1)');
  return exact(OPERATIONS[operator](left, right));
}

export function applyFunction(name: FunctionName, values: readonly number[]): number {
  return exact(name === 'min' || name === 'max' ? Math[name](...values) : Math[name](values[0] ?? 0));
}

export function roundDown(value: number): number {
  return Math.floor(exact(value)) + 0;
}

/** For a number of dice that other dice decide. */
export function checkCount({ at }: Dice, count: number): void {
  if (count < 0 || !Number.isInteger(count))
    refuseAt(
      at,
      'The number of dice must be whole and not negative, and on some rolls it is not. Bound it, as in (max(0, floor(1d6/2-1)))d6',
    );
}

/** A term's value, if no dice decide it. */
export function constantOf(term: Term): number | undefined {
  switch (term.kind) {
    case 'number':
      return term.value;
    case 'brackets':
    case 'label':
      return constantOf(term.term);
    case 'negate': {
      const value = constantOf(term.term);
      return value === undefined ? undefined : -value;
    }
    case 'operation': {
      const [left, right] = [constantOf(term.left), constantOf(term.right)];
      return left === undefined || right === undefined ? undefined : operate(term, left, right);
    }
    case 'function': {
      const values = term.terms.flatMap((inner) => constantOf(inner) ?? []);
      return values.length === term.terms.length ? applyFunction(term.name, values) : undefined;
    }
    case 'dice':
    case 'group':
      return undefined;
  }
}

/** Whether the value at a rank counts, 0 being the lowest. Each selection looks at the whole pool. */
export function isKept({ selections }: Scoring, rank: number, size: number): boolean {
  return selections.every(({ keep, highest, count }) => keep === (highest ? size - 1 - rank : rank) < count);
}

export function scoreOf({ successes, failures }: Scoring, value: number): number {
  return successes ? Number(within(value, successes)) - Number(within(value, failures)) : value;
}

/** Which of a pool's values count. */
export function keptAmong(scoring: Scoring, values: readonly number[]): boolean[] {
  const kept = values.map(() => true);
  if (scoring.selections.length === 0) return kept;
  const ranked = values
    .map((value, index) => ({ value, index }))
    .sort((left, right) => left.value - right.value);
  for (const [rank, { index }] of ranked.entries()) kept[index] = isKept(scoring, rank, values.length);
  return kept;
}

export function groupTotal(scoring: Scoring, values: readonly number[]): number {
  const kept = keptAmong(scoring, values);
  return sum(values.map((value, index) => (kept[index] ? scoreOf(scoring, value) : 0)));
}
