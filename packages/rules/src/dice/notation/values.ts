import { LIMITS } from '../../limits';
import { attempt } from '../../refusal';
import { listed } from '../../words';
import { parseFormula } from './parse';
import { refuseAt } from './scanner';

const STARTS_A_TERM = /(?:^|[+*/(,;{#]|(?<![<>=≥≤] *)-) *$/;
const ENDS_A_TERM = /^ *(?:$|[+*/),;}#<>=≥≤-])|^ +(?![dw][\d%f(@]|\[)/i;
const COMPARES = /[<>=≥≤] *$/;
const LONGEST_LABEL = 24;

/** Whether what stands between these two parts of a formula is a number in its own right, and no part of a die. */
export function isTerm(before: string, after: string): boolean {
  return STARTS_A_TERM.test(before.slice(-20)) && ENDS_A_TERM.test(after.replace(/^ +/, ' '));
}

/**
 * The start of a formula, with a value from a sheet written after it: `2d6 + ` and −1 give `2d6 - 1[Wits]`.
 * `after` is the rest of the formula, which says whether a label fits.
 */
export function withValue(before: string, after: string, value: number, label = ''): string {
  if (!isTerm(before, after))
    return before + (value < 0 && !COMPARES.test(before) ? `(${value})` : String(value));
  const name = Array.from(label.replace(/[[\]\s]+/g, ' ').trim())
    .slice(0, LONGEST_LABEL)
    .join('');
  const tag = name && `[${name}]`;
  const [, start, sign, space] = /^(.*)([+-])( *)$/s.exec(before) ?? [];
  if (value >= 0 || !sign) return `${before}${value}${tag}`;
  return `${start}${sign === '+' ? '-' : '+'}${space}${-value}${tag}`;
}

/** A number on a sheet, which a free roll can use as `@label` or `@id`. */
export interface NamedNumber {
  label: string;
  value: number;
  id?: string;
}

/** Finds labels and comments too, so as to pass over any @ in them. The # of a repeat starts no comment. */
const LABEL_OR_AT = /\[[^\]]*\]|(?:\/\/|#(?<!^[\s/a-z]*?(?<![dw])\d+ *#)).*|@/gi;
const WORD_GOES_ON = /^[\p{L}\p{M}\p{N}_]/u;

/** Where a formula's first @name is. One that reads as it stands has an @ only in its comment or its labels. */
function firstName(formula: string): number | undefined {
  if (!formula.includes('@')) return undefined;
  const at = [...formula.matchAll(LABEL_OR_AT)].find(([found]) => found === '@')?.index;
  return at !== undefined && attempt(() => parseFormula(formula)).refusal ? at : undefined;
}

export function usesNames(formula: string): boolean {
  return formula.length <= LIMITS.formula.length && firstName(formula) !== undefined;
}

/** A formula with a sheet's numbers in place of its @names. A name may have spaces in it, so the longest that fits is taken. */
export function withNamedNumbers(typed: string, owner: string, numbers: readonly NamedNumber[]): string {
  const named = numbers
    .flatMap((number) =>
      [number.label, number.id ?? []].flat().map((name) => ({ ...number, name: name.normalize() })),
    )
    .sort((left, right) => right.name.length - left.name.length);
  let formula = typed.normalize();
  while (usesNames(formula)) {
    const at = firstName(formula) ?? 0;
    const [before, rest] = [formula.slice(0, at), formula.slice(at + 1)];
    const found = named.find(
      ({ name }) =>
        rest.slice(0, name.length).toLowerCase() === name.toLowerCase() &&
        !WORD_GOES_ON.test(rest.slice(name.length)),
    );
    const position = typed.length - rest.length - 1;
    if (!found) {
      const some = numbers.slice(0, 5).map(({ label }) => `@${label}`);
      refuseAt(
        position,
        `${owner} has no number by that name${some.length > 0 ? `. Try one such as ${listed(some)}` : ''}`,
        'invalid',
      );
    }
    if (/[\d.]$/.test(before))
      refuseAt(position, 'Put +, -, * or / between a number and an @name', 'invalid');
    const after = rest.slice(found.name.length);
    formula = withValue(before, after, found.value, found.label) + after;
  }
  return formula;
}
