import { joined, type Line } from './cells';
import { diceIn } from './column-names';
import { BULLET, TOP_LINES } from './headings';
import { LEADING, isLabel, rangesIn } from './range';

/** Each line's text, with a line such as `1. Ash 2. Elm 3. Oak` in pieces. */
function piecesOf(lines: Line[]): { number: number; whole: string }[] {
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

/** The lines from the first roll on, each as a range and a result, if their numbers look like rolls. */
export function numberedLines(lines: Line[], insisted: boolean, notes: string[]): Line[] | undefined {
  const signed = insisted || lines.slice(0, 3).some(({ cells }) => /F|-/.test(diceIn(joined(cells)) ?? ''));
  const parts = piecesOf(lines).map(({ number, whole }) => {
    const found = LEADING.exec(whole.replace(/^\*\*([^*]{1,24})\*\*/, '$1'))?.groups;
    const { label = '', mark = '', text = '' } = found ?? {};
    const ranges = rangesIn(label);
    const labelled = isLabel(label) || ((signed || mark === ':') && ranges.length > 0);
    const plain = /^\d+$/.test(label) && !mark.trim();
    return { number, whole, label, text, labelled, plain, from: ranges[0]?.from, to: ranges.at(-1)?.to };
  });
  const start = parts.findIndex(({ labelled }) => labelled);
  if (start < 0 || start > TOP_LINES) return undefined;
  const dice = parts
    .slice(0, start)
    .map(({ whole }) => diceIn(whole))
    .findLast(Boolean);
  const sides = Number(/^1?d(\d+)$/.exec(dice ?? '')?.[1] ?? Infinity);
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
  const counting = rows.every(({ from }, at) => from === first + at) && (fromOne || (most && count > 4));
  const likely = dice ? most || fromOne : rows.every(({ plain }) => plain) ? counting : marked;
  if (count === 0 || !(insisted || likely)) return undefined;
  notes.push(...joins);
  return rows.map(({ number, label, text }) => ({ number, cells: [label, text.trim().replace(/^· /, '')] }));
}
