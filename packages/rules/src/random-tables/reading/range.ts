export interface Range {
  from: number;
  to: number;
  /** `6+` runs up to the highest roll, and `6-` down to the lowest. */
  open?: 'up' | 'down' | undefined;
}

const DASH = String.raw`[\p{Pd}−~]`;
const NUMBER = String.raw`[+−–-]?\d{1,9}`;
const SPAN = `(${NUMBER})(?: ?(?:${DASH}|to|\\.{2,3}|…) ?(${NUMBER}))?`;
const UP = `(${NUMBER})(?:\\+| or (?:more|higher|above))|(?:≥|>=?) ?(${NUMBER})`;
const DOWN = `(${NUMBER})(?:${DASH}| or (?:less|lower|below))|(?:≤|<=?) ?(${NUMBER})`;
const AND = ', ?(?:or |and )?| (?:or|and) | ?& ?';
const RANGE = new RegExp(`^(?:${SPAN}|${UP}|${DOWN})$`, 'iu');
const BETWEEN = new RegExp(`(?:${AND})(?=${NUMBER})`, 'i');
const AMOUNT = /^['’x×]? ?(\d{1,9}(?:[.,]\d{1,20})?|[.,]\d{1,20}|\d(?:[.,]\d{1,20})?e[+-]\d\d?) ?[%x×]?$/i;

const MONTH = String.raw`(?:jan|janv|ene|gen|feb|f[eé]vr?|mar|mars|mär|mrz|mrt|apr|avr|abr|may|ma[gij]|mei|jun|juin|giu|jul|juil|lug|aug|ago|août|sept?|set|o[ck]t|ott|out|nov|d[eé][cz]|dic)\.?`;
const NUMERIC_DATE = String.raw`\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[ T]0?0:00(?::00)?)?|\d{1,2}月\d{1,2}日`;
const DASHED_DATE = String.raw`\d{1,2}-${MONTH}(?:-\d{2,4})?|${MONTH}-\d{1,2}|${NUMERIC_DATE}`;
const LOOSE_DATE = String.raw`\d{1,2}[./]? ?${MONTH}|${MONTH} \d{1,2}|\d{1,2}/\d{1,2}`;
/** What a spreadsheet makes of `3-5`. */
export const DATE = new RegExp(`^(?:${DASHED_DATE}|${LOOSE_DATE})$`, 'iu');

const LABEL = `(?<label>${DASHED_DATE}|${UP}|${DOWN}|${SPAN}(?:(?!,\\d{3})(?:${AND})${SPAN}){0,20})`;
/** The parts of a line such as `3-5. Wolves`. */
export const LEADING = new RegExp(
  `^\\(?${LABEL}(?<mark> ?[.):](?!\\d)| ${DASH} |${DASH}(?=\\p{L})| |$)(?<text>.*)$`,
  'iu',
);

function oneRange(text: string): Range {
  const [, first, last, up, atLeast, down, atMost] = RANGE.exec(text.replace(/[−–]/g, '-')) ?? [];
  // `>15` starts at 16, and `<5` ends at 4.
  const step = Number(/^>[^=]/.test(text)) - Number(/^<[^=]/.test(text));
  const from = Number(first ?? up ?? atLeast ?? down ?? atMost) + step;
  if (!last) return { from, to: from, open: first ? undefined : (up ?? atLeast) ? 'up' : 'down' };
  // `96-00` ends at 100, and the second dash of `3--5` is no minus.
  return { from, to: from < 0 ? Number(last) : Math.abs(Number(last)) || (from && 10 ** last.length) };
}

/** The ranges in a cell such as `3-5`, `6+`, `[4]` or `4 or 5`. None, if any of it is something else. */
export function rangesIn(cell = ''): Range[] {
  // Spreadsheets guard a range from becoming a date as `'3-5` or `="3-5"`, and may save 3 as `3.0`.
  const bare = cell.normalize('NFKC').replace(/^(?:['’]|="|\*\*)|(?:"|\*\*|[.,]0{1,2}|[.):])$/g, '');
  const ranges = bare
    .replace(/^\[(.*)\]$/, '$1')
    .split(BETWEEN)
    .map(oneRange);
  return ranges.every(({ from }, at) => from > (ranges[at - 1]?.to ?? -Infinity)) ? ranges : [];
}

/** The digits of a number such as `3`, `0,5`, `5E-05`, `25%` or `x2`. */
export const amountIn = (cell: string): string | undefined => AMOUNT.exec(cell.normalize('NFKC'))?.[1];

/** Whether a cell looks like a roll with no heading to say so. `+1` may be a bonus, and `2,5` a decimal. */
export function isLabel(cell: string): boolean {
  const [first, second] = rangesIn(cell);
  if (!first || /^[+−–-]/.test(cell)) return DATE.test(cell);
  return !second || second.from === first.to + 1 || !amountIn(cell);
}

export const isNumber = (cell = ''): boolean => isLabel(cell) || amountIn(cell) !== undefined;
