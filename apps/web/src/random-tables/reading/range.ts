export interface Range {
  from: number;
  to: number;
  /** `6+` runs up to the highest roll, and `6-` down to the lowest. */
  open?: 'up' | 'down';
  /** What a lone `0` or `00` means at the end of a table. */
  rollover?: number;
}

const DASH = String.raw`[\p{Pd}−~]`;
const NUMBER = String.raw`\d{1,9}`;
const SPAN = `(${NUMBER})(?: ?(?:${DASH}{1,2}|to|\\.{2,3}|…) ?(${NUMBER}))?`;
const UP = `(${NUMBER})(?:\\+| or (?:more|higher|above))|(?:≥|>=) ?(${NUMBER})`;
const DOWN = `(${NUMBER})(?:${DASH}| or (?:less|lower|below))|(?:≤|<=) ?(${NUMBER})`;
const RANGE = new RegExp(`^(?:${SPAN}|${UP}|${DOWN})$`, 'iu');

const MONTH =
  '(?:jan|janv|ene|gen|feb|f[eé]vr?|mar|mars|mär|mrz|mrt|apr|avr|abr|may|ma[gij]|mei|jun|juin|giu|jul|juil|lug|aug|ago|août|sept?|set|o[ck]t|ott|out|nov|d[eé][cz]|dic)\\.?';
const NUMERIC_DATE = String.raw`\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[ T]0?0:00(?::00)?)?|\d{1,2}月\d{1,2}日`;
const DASHED_DATE = String.raw`\d{1,2}-${MONTH}(?:-\d{2,4})?|${MONTH}-\d{1,2}|${NUMERIC_DATE}`;
const DATE = new RegExp(
  String.raw`^(?:${DASHED_DATE}|\d{1,2}[./]? ?${MONTH}|${MONTH} \d{1,2}|\d{1,2}/\d{1,2})$`,
  'iu',
);
const LEADING = new RegExp(
  String.raw`^\(?(?<label>${DASHED_DATE}|${UP}|${DOWN}|${SPAN})(?<mark> ?[.):](?!\d)| ${DASH} | |$)(?<text>.*)$`,
  'iu',
);

/** Spreadsheets guard a range from becoming a date as `'3-5` or `="3-5"`, and may save 3 as `3.0`. */
function bare(cell: string): string {
  return cell.normalize('NFKC').replace(/^(?:['’]|="|\*\*)|(?:"|\*\*|[.,]0{1,2}|[.):])$/g, '');
}

export function rangeIn(cell: string): Range | undefined {
  const [, first, last, up, atLeast, down, atMost] = RANGE.exec(bare(cell)) ?? [];
  const end = up ?? atLeast ?? down ?? atMost;
  if (end) return { from: Number(end), to: Number(end), open: (up ?? atLeast) ? 'up' : 'down' };
  if (!first) return undefined;
  const from = Number(first);
  if (!last) return { from, to: from, ...(from === 0 && { rollover: 10 ** first.length }) };
  return { from, to: from > 0 && Number(last) === 0 ? 10 ** last.length : Number(last) };
}

export function isDate(cell: string): boolean {
  return DATE.test(cell);
}

export function isLabel(cell: string): boolean {
  return rangeIn(cell) !== undefined || isDate(cell);
}

/** Parts a line such as `3-5. Wolves`. `plain` is a lone number and a space, which may only be counting wolves. */
export function leadingLabel(line: string): { label: string; text: string; plain: boolean } | undefined {
  const { label, mark, text = '' } = LEADING.exec(line)?.groups ?? {};
  if (!label || !isLabel(label)) return undefined;
  return { label, text: text.trim(), plain: /^\d+$/.test(label) && !mark?.trim() };
}

/** The digits of a number such as `3`, `0,5`, `5E-05`, `25%` or `x2`. */
export function amountIn(cell: string): string | undefined {
  return /^['’x×]? ?(\d{1,9}(?:[.,]\d{1,20})?|[.,]\d{1,20}|\d(?:[.,]\d{1,20})?e[+-]\d\d?) ?[%x×]?$/i.exec(
    cell.normalize('NFKC'),
  )?.[1];
}
