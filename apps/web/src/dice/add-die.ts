/** A formula with one more die in it: onto a plain term of that kind if there is one, and otherwise as a new term. */
export function addDie(formula: string, sides: number): string {
  const term = new RegExp(`(?<=^|\\+ ?)(\\d*)d${sides}(?= ?[+-]|$)`);
  if (term.test(formula))
    return formula.replace(term, (_term, count: string) => `${Number(count || 1) + 1}d${sides}`);
  return formula.trim() ? `${formula} + 1d${sides}` : `1d${sides}`;
}
