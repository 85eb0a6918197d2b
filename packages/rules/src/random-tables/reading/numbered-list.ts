import { sum } from '../../arithmetic';
import { joined, type Line } from './cells';
import { diceIn } from './column-names';
import { BULLET, TOP_LINES } from './headings';
import { LEADING, amountIn, isLabel, rangesIn } from './range';

const DASHED = /^(\d+)(?:\p{Pd}(\d+))? \p{Pd} (?!\d+(?:[.):]| \p{Pd}) )/u;
/** As likely to start a result as to be its roll: `2 rats`, `1 or 2 rats`. */
const COUNT = /^\d+(?: ?(?:or|and|&) ?\d+)*$/i;
const WEIGHED = /^(\S+?(?: %)?)(?:[.):]| \p{Pd})? (.+)$/u;

interface Piece {
  number: number;
  whole: string;
}

const sidesOf = (dice = ''): number => Number(/^1?d(\d+)$/.exec(dice)?.[1] ?? Infinity);

/** Each line's text, with a line such as `1. Ash 2. Elm 3. Oak` in pieces. */
function piecesOf(lines: Line[]): Piece[] {
  const texts = lines.map(({ cells }) => joined(cells).replace(BULLET, ''));
  const runOn =
    texts.some((text) => /^1[.)] .* 2[.)] /.test(text)) && !texts.some((text) => /^2\b/.test(text));
  let next = 1;
  const part = (gap: string, label: string): string =>
    runOn && Number(label) === next && next++ ? '\n' : gap;
  return lines.flatMap(({ number }, at) => {
    const pieces =
      texts[at]
        ?.replace(/(?:^|[,;]? )(?=(\d+)[.)] )/g, part)
        .trim()
        .split('\n') ?? [];
    return pieces.map((whole) => ({ number, whole }));
  });
}

/** `1 - 2 goblins` is row 1, and not rows 1 to 2, if every row has such a dash and the numbers before it run on. */
function dashesAsColons(pieces: Piece[]): Piece[] {
  const rows = pieces.filter(({ whole }) => LEADING.test(whole)).map(({ whole }) => DASHED.exec(whole));
  const end = (at: number): number => Number(rows.at(at)?.[2] ?? rows.at(at)?.[1]);
  const runOn =
    rows.length > 1 && rows.every((row, at) => row && (at === 0 || Number(row[1]) === end(at - 1) + 1));
  // Under `d6`, a last line of `4 - 6 Fog` is needed as a range.
  const fillsDie =
    pieces[0] &&
    !DASHED.test(pieces[0].whole) &&
    rows.at(-1)?.input.includes(` ${sidesOf(diceIn(pieces[0].whole))} `);
  if (!runOn || fillsDie) return pieces;
  return pieces.map(({ number, whole }) => ({
    number,
    whole: whole.replace(DASHED, (start) => `${start.slice(0, -3)}: `),
  }));
}

/** The lines from the first weight on, each as a weight and a result, if most have one. */
export function weighedLines(lines: Line[]): Line[] | undefined {
  const rows = lines.map(({ number, cells }) => {
    const whole = joined(cells).replace(BULLET, '');
    const [, weight = '', text = ''] = WEIGHED.exec(whole) ?? [];
    return { number, cells: amountIn(weight) ? [weight, text] : ['', whole] };
  });
  const hasWeight = ({ cells }: Line): boolean => cells[0] !== '';
  return rows.filter(hasWeight).length * 2 > rows.length ? rows.slice(rows.findIndex(hasWeight)) : undefined;
}

/** Percentages that add up to 100 are chances, where `10% off` among other results is not. */
export function arePercentages(weighed: Line[]): boolean {
  const shares = weighed.map(({ cells: [weight = ''] }) =>
    weight.endsWith('%') ? parseFloat(weight.replace(',', '.')) : NaN,
  );
  return shares.length > 1 && Math.round(sum(shares)) === 100;
}

/** The lines from the first roll on, each as a range and a result, if their numbers look like rolls. */
export function numberedLines(lines: Line[], insisted: boolean, notes: string[]): Line[] | undefined {
  const signed = insisted || lines.slice(0, 3).some(({ cells }) => /F|-/.test(diceIn(joined(cells)) ?? ''));
  const quotation = lines.every(({ cells }) => cells[0]?.startsWith('> '));
  const parts = dashesAsColons(piecesOf(lines)).map(({ number, whole }) => {
    const found = LEADING.exec(
      whole.replace(/^\*\*([^*]{1,24})\*\*/, '$1').replace(/^\[([^[\]]{1,24})\](?:[.:]| \p{Pd})? /u, '$1) '),
    )?.groups;
    const { label = '', mark = '', text = '' } = found ?? {};
    const ranges = rangesIn(label);
    const hyphen = /^[^ .):]$/.test(mark);
    // `1-Rats` has a roll, but `1-eyed ogre` most likely has none.
    const word = hyphen && !insisted && !/^\p{Lu}/u.test(text);
    const labelled = !word && (isLabel(label) || ((signed || mark === ':') && ranges.length > 0));
    const plain = COUNT.test(label) && (hyphen || !mark.trim());
    return { number, whole, label, text, labelled, plain, from: ranges[0]?.from, to: ranges.at(-1)?.to };
  });
  const start = parts.findIndex(({ labelled }) => labelled);
  if (start < 0 || start > TOP_LINES) return undefined;
  const dice = parts
    .slice(0, start)
    .map(({ whole }) => diceIn(whole))
    .findLast(Boolean);
  const sides = sidesOf(dice);
  const [starts, ends] = [parts.map(({ from }) => from), new Set(parts.map(({ to }) => to))];

  const rows: typeof parts = [];
  const joins: string[] = [];
  for (const [at, part] of parts.entries()) {
    const [last, from = 0] = [rows.at(-1), part.from];
    const due = (last?.to ?? from - 1) + 1;
    // A book breaks its lines where the page did, so `20 teeth` may start one between rows 2 and 3.
    const isSpare = (): boolean => !ends.has(from - 1) || starts.indexOf(from) < starts.lastIndexOf(from);
    const stray = part.plain && from !== due && (from > sides || (starts.includes(due, at) && isSpare()));
    if (part.labelled && !stray) rows.push(part);
    else if (last?.text)
      joins.push(`Line ${part.number} does not start a row, and was joined to the row above.`);
    if (last && rows.at(-1) !== part) last.text += ` ${part.whole}`;
  }

  // `2 goblins` and `2-5 rats` among other results are counts. Rolls come under their dice, or start at 1, or run on.
  const [count, first] = [rows.filter(({ text }) => text).length, starts[start] ?? 0];
  const [most, fromOne] = [count > joins.length, first <= 1 && count > 1];
  const marked = (joins.length === 0 && (start === 0 || count > 1)) || fromOne || (most && count > 2);
  const counting =
    rows.every(({ from }, at) => from === (rows[at - 1]?.to ?? first - 1) + 1) &&
    (fromOne || (most && count > 4));
  const likely = dice ? most || fromOne : rows.every(({ plain }) => plain) ? counting : marked;
  if (count === 0 || !(insisted || (likely && !quotation))) return undefined;
  notes.push(...joins);
  return rows.map(({ number, label, text }) => ({ number, cells: [label, text.trim().replace(/^· /, '')] }));
}
