import { cellsIn, filled, isWide, joined, type Line } from './cells';
import { columnNamed, diceIn } from './column-names';
import type { Row } from './numbering';
import { amountIn, isLabel, isNumber, rangesIn } from './range';

/** Which column says when each row comes up, counted from 0, and how. */
export interface Rolls {
  column: number;
  holds: 'ranges' | 'weights';
}

export function guessRolls(heading: string[], body: Line[]): Rolls | undefined {
  const rows = body.filter(isWide);
  const mostly = (column: number, test: (cell: string) => unknown): boolean =>
    cellsIn(body, column).filter(test).length * 2 >= Math.max(1, cellsIn(rows, column).length);
  const left = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  const kinds = heading.map(columnNamed);
  const [named, weights] = [kinds.indexOf('rolls'), kinds.indexOf('weights')];
  const rolls = cellsIn(rows, named).some((cell) => isLabel(cell) || rangesIn(cell)[0]);
  const spans = [...cellsIn(rows, left), ...cellsIn(rows, weights)].some(
    (one) => isLabel(one) && !amountIn(one),
  );
  // After rolls, a weight is how heavy the thing is. A Chance column may itself hold ranges.
  const weighted = !(rolls && named < weights) && !spans && mostly(weights, amountIn);
  if (weighted) return { column: weights, holds: 'weights' };
  if (rolls) return { column: named, holds: 'ranges' };
  const details =
    kinds[left] === 'details' || cellsIn(rows, left).some((one) => amountIn(one) && !isLabel(one));
  const labelled = mostly(left, isLabel) && rows.length * 2 >= body.length;
  return labelled && !(details && mostly(left, amountIn)) ? { column: left, holds: 'ranges' } : undefined;
}

/** Books set a table's halves side by side. These are the columns of rolls, one for each half. */
function rollColumns(heading: string[], rows: Line[], first: number): number[] {
  const own = columnNamed(heading[first]) && heading[first];
  const isAgain = (cell: string, at: number, cells: string[]): unknown =>
    own
      ? (cell === own || (diceIn(cell) && diceIn(own))) && cellsIn(rows, at).some(isNumber)
      : isLabel(cell) && /\p{L}/u.test(cells[at + 1] ?? '');
  const cells = own ? heading : (rows[0]?.cells ?? []);
  const all = [first, ...cells.flatMap((cell, at) => (at > first + 1 && isAgain(cell, at, cells) ? at : []))];
  // With no headings, later numbers may be prices, unless they run on from the first or repeat them.
  const ranges = all.flatMap((at) => cellsIn(rows, at)).flatMap(rangesIn);
  const due = new Set(ranges.flatMap(({ to }) => (to > 10 && to % 10 === 6 ? [to + 1, to + 5] : to + 1)));
  const runOn = rows.length > 1 && ranges.filter(({ from }) => from > 0 && !due.delete(from)).length < 2;
  const repeat = rows.length > 2 && new Set(all.map((at) => cellsIn(rows, at).join())).size === 1;
  return own || runOn || repeat ? all : [first];
}

/** Why a line under the headings is no row, if it is not. */
export function asideBecause(line: Line, heading: Line | undefined, rolls?: Rolls): string | undefined {
  const text = joined(line.cells);
  if (text === joined(heading?.cells ?? [])) return 'repeats the heading';
  if (rolls && !isWide(line) && /^\D/.test(line.cells[rolls.column] ?? '0') && !isLabel(text))
    return 'has no range';
  if (line.cells.length < 2) return undefined;
  if (/^(?:grand )?(?:total|sum):?(?: · [^\p{L}·]+)+$/iu.test(text)) return 'is a total';
  const units = filled(line).every((cell) => /^(?:\p{Pd}|\(.*\)|\[[^[]*\])$/u.test(cell));
  return units && heading?.number === line.number - 1 && isWide(heading) ? 'has only units' : undefined;
}

/** The rows, and the headings of their result columns. */
export function rowsBy(
  { column, holds }: Rolls,
  heading: string[],
  lines: Line[],
  notes: string[],
): { rows: Row[]; names: string[] } {
  const columns = rollColumns(heading, lines, column);
  const startOf = (at: number): number | undefined => rangesIn(cellsIn(lines, at)[0])[0]?.from;
  const isApart = (at: number): boolean =>
    holds === 'ranges' &&
    (startOf(at) === startOf(column) || diceIn(heading[at]) !== diceIn(heading[column]));
  const apart = columns.slice(1).find(isApart);
  // Results may stand before their rolls, but a column there with no heading is an exported index.
  const lead = Math.max(0, column - Math.max(0, heading.findIndex(Boolean)));
  if (apart) notes.push(`Another table starts at column ${apart - lead + 1}, and was left out.`);
  else if (columns.length > 1) notes.push('Columns side by side were read as one table.');
  const resultsIn = (cells: string[], at: number, half: number): string[] =>
    cells.slice(at - lead, (columns[half + 1] ?? Infinity) - lead).toSpliced(lead, 1);
  const rows = columns.slice(0, apart && columns.indexOf(apart)).flatMap((at, half) =>
    lines.flatMap(({ number, cells }) => {
      const others = resultsIn(cells, at, half);
      const row = { line: number, label: cells[at] ?? '', text: joined(others), cells: others };
      return row.label || row.text ? row : [];
    }),
  );
  const place = ({ label }: Row): number => rangesIn(label)[0]?.from || Number.MAX_VALUE;
  if (columns.length > 1 && holds === 'ranges') rows.sort((one, other) => place(one) - place(other));
  return { rows, names: resultsIn(heading, column, 0) };
}
