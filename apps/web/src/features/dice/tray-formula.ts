import { signed, splitFormula } from '@offcuff/rules';

/** Changes a formula's arithmetic, and leaves any comparison and comment at its end. */
function withSum(formula: string, change: (sum: string) => string): string {
  // A formula with @names cannot be read here, but its comment must still stay last.
  const [start = '', note = ''] = formula.trim().split(/(?<=@.*)( +(?:#|\/\/).*)/);
  const { command, sum, target, comment } = splitFormula(start);
  const changed = change(sum);
  // Straight after dice, a comparison would count them and no longer judge the total.
  const enclosed = target && /d\d+$/.test(changed) ? `(${changed})` : changed;
  return command + enclosed + target + comment + note;
}

/** A formula with one more die in it: onto a plain term of that kind if there is one, and otherwise as a new term. */
export function addDie(formula: string, sides: number): string {
  const term = new RegExp(`(?<=^|\\+ ?)(\\d*)d${sides}(?= ?[+-]|$)`);
  return withSum(formula, (sum) => {
    if (term.test(sum))
      return sum.replace(term, (_term, count: string) => `${Number(count || 1) + 1}d${sides}`);
    return sum ? `${sum} + 1d${sides}` : `1d${sides}`;
  });
}

export function addBonus(formula: string, bonus: number): string {
  return withSum(formula, (sum) => (sum && bonus !== 0 ? `${sum} ${signed(bonus)}` : sum));
}
