import { filled, type Line } from './cells';
import { diceIn, namesRolls, namesWeights } from './heading';
import { TOP_LINES } from './listed';
import { amountIn, isLabel, rangeIn, type Range } from './range';

interface Unfolded {
  lines: Line[];
  notes: string[];
}

function rangesIn(rows: Line[], column: number): Range[] {
  return rows.flatMap(({ cells }) => rangeIn(cells[column] ?? '') ?? []);
}

/** The columns that each start a table, going by headings that come again. */
function headedKeys({ cells }: Line, rows: Line[]): number[] {
  const first = cells.find(namesRolls) ?? cells.find(namesWeights) ?? '';
  const alike = (cell: string): boolean =>
    cell.toLowerCase() === first.toLowerCase() || (namesRolls(cell) && !!diceIn(cell) && !!diceIn(first));
  const isKey = (cell = ''): boolean => isLabel(cell) || amountIn(cell) !== undefined;
  return cells.flatMap((cell, at) => (alike(cell) && rows.some((row) => isKey(row.cells[at])) ? at : []));
}

/** With no headings, a later column of numbers may be prices, unless it runs on from the first or repeats it. */
function bareKeys(rows: Line[]): number[] {
  const width = Math.max(rows[0]?.cells.findLastIndex(Boolean) ?? 0, 0);
  const keys = Array.from({ length: width }, (_, at) => at).filter(
    (at) => isLabel(rows[0]?.cells[at] ?? '') && !isLabel(rows[0]?.cells[at + 1] ?? ''),
  );
  const columns = keys.map((key) => rangesIn(rows, key));
  const runOn = (ranges: Range[]): boolean =>
    ranges
      .map(({ from, to, rollover }, at) =>
        at > 0 && rollover ? { from: rollover, to: rollover } : { from, to },
      )
      .sort((left, right) => left.from - right.from)
      .every(({ from }, at, sorted) => {
        const last = sorted[at - 1]?.to ?? from - 1;
        // After 16, d66 goes on at 21.
        return from === last + 1 || (last > 10 && last % 10 === 6 && from === last + 5);
      });
  const restart = columns.every((ranges) => ranges.length > 2 && ranges[0]?.from === 1 && runOn(ranges));
  return rows.length > 1 && (runOn(columns.flat()) || restart) ? keys : [];
}

/** Books save room by setting a table's halves side by side. This puts them one under another. */
export function unfolded(lines: Line[]): Unfolded {
  const head = lines.slice(0, TOP_LINES);
  const headingAt = head.findIndex(
    (line) => filled(line).length > 3 && line.cells.some((cell) => namesRolls(cell) || namesWeights(cell)),
  );
  const heading = lines[headingAt];
  const start = heading ? headingAt + 1 : head.findIndex((line) => isLabel(filled(line)[0] ?? ''));
  const [top, rows] = [lines.slice(0, start), lines.slice(start)];
  const keys = start < 0 ? [] : heading ? headedKeys(heading, rows) : bareKeys(rows);
  const [first, second] = keys;
  // Two roll columns together are the two dice of one table.
  if (first === undefined || second === undefined || second - first < 2) return { lines, notes: [] };

  // Results may stand before their rolls.
  const lead = heading ? first - heading.cells.findIndex(Boolean) : 0;
  const cut = (line: Line, part: number): Line[] => {
    const cells = line.cells.slice((keys[part] ?? 0) - lead, (keys[part + 1] ?? Infinity) - lead);
    return cells.some(Boolean) ? [{ ...line, cells }] : [];
  };
  const starts = keys.map((key) => rangesIn(rows, key)[0]?.from);
  const dice = keys.map((key) => diceIn(heading?.cells[key] ?? ''));
  const weights = namesWeights(heading?.cells[first] ?? '');
  const apart = keys.findIndex(
    (_, at) => at > 0 && !weights && (starts[at] === starts[0] || dice[at] !== dice[0]),
  );
  const parts = keys.map((_, at) => at).slice(0, apart < 0 ? undefined : apart);
  const step = (starts[1] ?? 0) - (starts[0] ?? 0);
  const across = !weights && step > 0 && (starts[1] ?? 0) < (rangesIn(rows, first)[1]?.from ?? 0);
  if (!weights && step < 0) parts.sort((left, right) => (starts[left] ?? 0) - (starts[right] ?? 0));
  const body = across
    ? rows.flatMap((line) => parts.flatMap((part) => cut(line, part)))
    : parts.flatMap((part) => rows.flatMap((line) => cut(line, part)));
  const note =
    apart < 0
      ? `${parts.length} sets of columns side by side were read as one table.`
      : `Another table starts at column ${(keys[apart] ?? 0) - lead + 1}, and was left out. Add it by itself.`;
  const headings = top.flatMap((line) => (filled(line).length > 1 ? cut(line, 0) : line));
  return { lines: [...headings, ...body], notes: [note] };
}
