import { dequal } from 'dequal';
import * as z from 'zod';
import { sum } from '../../arithmetic';
import { LIMITS } from '../../limits';
import { attempt, refuse } from '../../refusal';
import { figure } from '../../words';
import type { DiceSource } from '../source';
import { applyFunction, checkCount, constantOf, groupTotal, operate, roundDown } from './arithmetic';
import { realDice, within, type Dice, type Formula, type Term } from './formula';
import { parseFormula } from './parse';
import { throwDice } from './throw-dice';
import { NEXT_ROLL, drawsOf, verdictWord, workingSchema, type Working } from './working';

export const formulaResultSchema = z.object({
  total: z.number(),
  /** Each roll of a repeat or a list. `total` is their sum. */
  totals: z.array(z.number()).optional(),
  /** Whether the total met its comparison. */
  success: z.boolean().optional(),
  /** The same, in order, where more than one total was compared. */
  successes: z.array(z.boolean()).optional(),
  working: workingSchema,
});

export type FormulaResult = z.infer<typeof formulaResultSchema>;

const RESULT_KEYS = ['total', 'totals', 'success', 'successes', 'working'] as const;
const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' };

export function rollFormula(formula: Formula, source: DiceSource): FormulaResult {
  const { times, others } = formula;
  const roller = new Roller(source);
  const { working } = roller;
  const several = times !== null || others.length > 0;
  const parts = times === null ? [formula, ...others] : Array.from({ length: times }, () => formula);
  const successes: boolean[] = [];
  const totals = parts.map(({ term, target }, index) => {
    if (index > 0) working.push(NEXT_ROLL);
    const total = roller.total(term);
    const success = within(total, target);
    if (target) successes.push(success);
    if (several) working.push(`→ ${total}${target ? `, ${verdictWord(success)}` : ''}`);
    return total;
  });
  return {
    total: roundDown(sum(totals)),
    ...(several && { totals }),
    ...(successes.length === 1 && { success: successes[0] }),
    ...(successes.length > 1 && { successes }),
    working,
  };
}

/** What follows a total in a sentence. Where there are several totals, the working has judged each. */
export function verdictOf({ totals, success }: FormulaResult): string | undefined {
  return totals || success === undefined ? undefined : verdictWord(success);
}

/** Whether a result is what its formula comes to on the dice that it shows. */
export function replays(formula: string, result: FormulaResult): boolean {
  // Rolls are still stored from when d666 was one die with 666 sides.
  return [formula, formula.replace(/(?<=[dw]\s*)666(?!\d)/gi, '(666)')].some((reading) => {
    const draws = drawsOf(result.working);
    const again = attempt(() => rollFormula(parseFormula(reading), { roll: () => draws.shift()?.[1] ?? 1 }));
    return RESULT_KEYS.every((key) => again.value && dequal(again.value[key], result[key]));
  });
}

class Roller {
  readonly working: Working = [];
  private drawn = 0;

  constructor(private readonly source: DiceSource) {}

  total(term: Term): number {
    const value = this.value(term);
    const total = roundDown(value);
    if (total !== value) this.working.push('rounded down');
    return total;
  }

  private value(term: Term): number {
    switch (term.kind) {
      case 'number':
        this.working.push(String(term.value));
        return term.value;
      case 'dice':
        return this.dice(term);
      case 'negate':
        this.working.push('−');
        return -this.value(term.term);
      case 'brackets':
        return sum(this.each([term.term], '(', ')'));
      case 'label': {
        const value = this.value(term.term);
        this.working.push(`[${term.label}]`);
        return value;
      }
      case 'operation': {
        const left = this.value(term.left);
        this.working.push(SIGNS[term.operator]);
        return operate(term, left, this.value(term.right));
      }
      case 'function':
        return applyFunction(term.name, this.each(term.terms, `${term.name}(`, ')'));
      case 'group': {
        const total = groupTotal(term, this.each(term.terms, '{', '}'));
        this.working.push(`(${total})`);
        return total;
      }
    }
  }

  private each(terms: readonly Term[], opener: string, closer: string): number[] {
    const values = terms.map((term, index) => {
      this.working.push(index === 0 ? opener : ',');
      return this.value(term);
    });
    this.working.push(closer);
    return values;
  }

  private dice(dice: Dice): number {
    const known = constantOf(dice.count);
    const count = known ?? this.value(dice.count);
    if (known === undefined) this.working.push('dice:');
    checkCount(dice, count);
    this.allow(count);
    const { total, handful } = throwDice(dice, count, () => this.draw(dice));
    this.working.push(handful);
    // Say what it came to, where the faces alone do not show it.
    const plainSum = sum(handful.faces.filter((_face, index) => handful.marks?.[index] !== 'dropped'));
    if (count === 0 || (total !== plainSum && !dice.successes)) this.working.push(`(${total})`);
    return total;
  }

  private draw({ sides }: Dice): number {
    this.allow(1);
    this.drawn++;
    if (sides === 'fate') return this.source.rollFate?.() ?? this.source.roll(3) - 2;
    return this.source.roll(realDice(sides).sides);
  }

  private allow(more: number): void {
    const { dice } = LIMITS.formula;
    if (this.drawn + more > dice)
      refuse(`A formula can roll at most ${figure(dice)} dice, extra ones included.`, 'limit');
  }
}
