import { sum } from '../../arithmetic';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { figure } from '../../words';
import { rollMany, type DiceSource } from '../source';
import type { Formula, Operator, Term } from './formula';

/** The sum as a card spells it out: dice as they fell, and the arithmetic between them. */
export type Working = (string | { sides: number; faces: number[] })[];

export interface FormulaResult {
  total: number;
  working: Working;
}

const OPERATIONS: Record<Operator, { sign: string; apply: (left: number, right: number) => number }> = {
  '+': { sign: '+', apply: (left, right) => left + right },
  '-': { sign: '−', apply: (left, right) => left - right },
  '*': { sign: '×', apply: (left, right) => left * right },
  '/': { sign: '÷', apply: (left, right) => (right === 0 ? refuse('That divides by zero.') : left / right) },
};

export function rollFormula(formula: Formula, dice: DiceSource): FormulaResult {
  const working: Working = [];
  let rolled = 0;

  function value(term: Term): number {
    switch (term.kind) {
      case 'number':
        working.push(String(term.value));
        return term.value;
      case 'dice': {
        rolled += term.count;
        if (rolled > LIMITS.formula.dice) {
          refuse(`A formula can roll at most ${figure(LIMITS.formula.dice)} dice.`, 'limit');
        }
        const faces = rollMany(dice, term.count, term.sides);
        working.push({ sides: term.sides, faces });
        return sum(faces);
      }
      case 'negate':
        working.push('−');
        return -value(term.term);
      case 'brackets': {
        working.push('(');
        const inside = value(term.term);
        working.push(')');
        return inside;
      }
      case 'operation': {
        const { sign, apply } = OPERATIONS[term.operator];
        const left = value(term.left);
        working.push(sign);
        return apply(left, value(term.right));
      }
    }
  }

  const total = Math.floor(value(formula.term)) + 0;
  if (!Number.isSafeInteger(total)) refuse('That total is too large to count exactly.', 'limit');
  return { total, working };
}

export function spell(working: Working): string {
  return working.map((part) => (typeof part === 'string' ? part : `[${part.faces.join(', ')}]`)).join(' ');
}
