import type { Formula } from '../../dice/notation/formula';
import { parseFormula } from '../../dice/notation/parse';
import { refuseAt } from '../../dice/notation/scanner';
import { isTerm, withValue } from '../../dice/notation/values';
import { LIMITS } from '../../limits';
import { Refused, attempt, refuse } from '../../refusal';
import { REFERENCE } from './expression';

/** Dice notation with @names in it, which can stand wherever a number can: `(@skill)d@size >= @difficulty`. */
export interface DiceFormula {
  /** The text before, between and after the names. */
  texts: string[];
  names: string[];
  /** Those of the names that may decide which dice are thrown, and not only what they come to. */
  deciding: string[];
}

const REFERENCES = new RegExp(`@(${REFERENCE.source})`, 'gu');
/** No one value suits every place in a formula: `@a - 2` cannot divide, and `(@a - 9)d6` needs one that is not known. */
const SAMPLES = ['2', '6', 'd1'];

export function hasDice(typed: string): boolean {
  return /(?<!\p{L})d[\d%f(]/iu.test(typed.replace(REFERENCES, '1'));
}

function decidingNames(texts: readonly string[], names: readonly string[]): string[] {
  let depth = 0;
  return names.filter((_name, index) => {
    // Any number stands in for the names on either side.
    const before = `${index > 0 ? '1' : ''}${texts[index] ?? ''}`;
    const after = `${texts[index + 1] ?? ''}${index + 1 < names.length ? '@' : ''}`;
    depth += before.split('(').length - before.split(')').length;
    return depth > 0 || !(isTerm(before, after) || /[\d)] *[<>=≥≤]+ *$/.test(before));
  });
}

/** If none does, the refusal is the first one's. */
function firstThatParses([text = '', ...others]: string[]): Formula {
  const { value, refusal } = attempt(() => parseFormula(text));
  if (value) return value;
  const formula = others.length > 0 && attempt(() => firstThatParses(others)).value;
  if (!formula) throw new Refused(refusal);
  return formula;
}

/** Refuses what is not the notation for one total, whatever its names stand for. */
export function parseDiceFormula(typed: string): DiceFormula {
  const glued = /[\d.]@/.exec(typed) ?? new RegExp(`@${REFERENCE.source}@`, 'u').exec(typed);
  if (glued) refuseAt(glued.index, 'Put +, -, * or / between a number and an @name');
  // Zeros keep each sample as long as its name, so that a refusal points at the right character.
  const sampled = (sample: string): string =>
    typed.replace(REFERENCES, (name) => sample.replace(/\d/, `${'0'.repeat(name.length - sample.length)}$&`));
  const { others, times, comment, secret, target } = firstThatParses([...new Set(SAMPLES.map(sampled))]);
  if (others.length > 0 || times !== null || secret)
    refuse('A throw has one total. Add another throw for more.');
  if (target) refuse('A throw only adds up. Compare its total in an outcome.');
  if (comment) refuse(`“${comment.slice(0, 40)}” cannot be rolled. Put @ before a name, or take it out.`);

  const parts = typed.split(REFERENCES);
  const [texts, names] = [
    parts.filter((_part, at) => at % 2 === 0),
    parts.filter((_part, at) => at % 2 === 1),
  ];
  return { texts, names, deciding: decidingNames(texts, names) };
}

/** The notation with each name's value in its place, and its label beside it where there is room. */
export function filled(
  formula: DiceFormula,
  values: ReadonlyMap<string, number>,
  labels?: ReadonlyMap<string, string>,
): string {
  const { texts, names } = formula;
  const text = names.reduce((before, name, index) => {
    const after = texts[index + 1] ?? '';
    const rest = index + 1 < names.length ? `${after}@` : after;
    return withValue(before, rest, values.get(name) ?? 0, labels?.get(name)) + after;
  }, texts[0] ?? '');
  return labels && text.length > LIMITS.formula.length ? filled(formula, values) : text;
}

/** The values may be secret, so a refusal does not say where in the text they went wrong. */
export function parseFilled(text: string, rollLabel: string): Formula {
  const { value, refusal } = attempt(() => parseFormula(text));
  if (value) return value;
  const why = refusal.message.replace(/ \(at character \d+\)/, '');
  throw new Refused({ ...refusal, message: `${rollLabel} cannot be rolled with these numbers. ${why}` });
}
