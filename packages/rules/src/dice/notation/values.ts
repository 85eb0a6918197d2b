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
  if (!isTerm(before, after)) return before + (value < 0 && !COMPARES.test(before) ? `(${value})` : value);
  const name = Array.from(label.replace(/[[\]\s]+/g, ' ').trim())
    .slice(0, LONGEST_LABEL)
    .join('');
  const tag = name && `[${name}]`;
  const [, start, sign, space] = /^(.*)([+-])( *)$/s.exec(before) ?? [];
  if (value >= 0 || !sign) return `${before}${value}${tag}`;
  return `${start}${sign === '+' ? '-' : '+'}${space}${-value}${tag}`;
}
