import { filled, type Line } from './cells';
import { diceIn, namesDetails, namesRolls, namesWeights } from './heading';
import { asList, isColumnHeading } from './list';
import { BULLET, TOP_LINES, joined, type Layout, type Listed } from './listed';
import { amountIn, isLabel, leadingLabel } from './range';
import { weighted } from './weights';

/** Numbers that tell of a result, as a price does. */
function areNotRolls(lines: Line[], column: number): boolean {
  const cells = lines.flatMap((line) => (filled(line).length > 1 ? (line.cells[column] ?? []) : []));
  const numbers = cells.filter((cell) => amountIn(cell) !== undefined);
  if (numbers.length * 2 <= cells.filter(isLabel).length || numbers.length * 2 < cells.length) return false;
  const [heading = ''] = cells;
  if (namesRolls(heading) || namesWeights(heading)) return false;
  return namesDetails(heading) || numbers.some((cell) => !isLabel(cell));
}

/** Ranges in a column of their own. */
function inColumn(lines: Line[]): Layout | undefined {
  const labelled = (column: number): Line[] =>
    lines.filter((line) => isLabel(line.cells[column] ?? '') && filled(line).length > 1);
  const named = lines
    .slice(0, TOP_LINES)
    .find((line) => filled(line).length > 1 && line.cells.some(namesRolls))
    ?.cells.findIndex(namesRolls);
  const leftmost = Math.min(...lines.map(({ cells }) => cells.findIndex(Boolean)));
  const column = named !== undefined && labelled(named).length > 0 ? named : leftmost;
  if (column !== named && areNotRolls(lines, column)) {
    const list = asList(lines);
    const fix = 'If they say how likely each row is, head their column Weight.';
    return { ...list, notes: [`The numbers in the first column were read as part of the results. ${fix}`] };
  }
  const rows = labelled(column);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || rows.length * 2 < lines.length - lines.indexOf(first)) return undefined;

  // A row with a mistyped range is still a row, if it comes after the column headings.
  const above = lines.slice(0, lines.indexOf(first));
  const heading = above.findLast((line) => filled(line).length > 1 && isColumnHeading(line));
  const top = heading ? above.slice(0, above.indexOf(heading) + 1) : above;
  const notes: string[] = [];
  const listed = lines.slice(top.length).flatMap((line) => {
    const label = line.cells[column] ?? '';
    const aside = filled(line).length === 1 && (label ? !/^\d/.test(label) : line.number > last.number);
    if (aside || joined(line.cells) === joined(top.at(-1)?.cells ?? [])) {
      notes.push(`Line ${line.number} has no range, and was left out.`);
      return [];
    }
    // A column with no heading, to the left of the ranges, is an exported index.
    const cells = line.cells.filter((_, at) => at > column || (at < column && heading?.cells[at] !== ''));
    return { line: line.number, label, text: joined(cells) };
  });
  return { top, listed, labels: 'ranges', notes };
}

/** Ranges at the start of each line. */
function inFront(lines: Line[]): Layout | undefined {
  const parted = lines.map((line) => {
    const whole = joined(line.cells).replace(BULLET, '');
    return { line: line.number, whole, parts: leadingLabel(whole.replace(/^\*\*([^*]{1,24})\*\*/, '$1')) };
  });
  const start = parted.findIndex(({ parts }) => parts);
  const labels = parted.flatMap(({ parts }) => (parts?.text ? parts : []));
  const top = lines.slice(0, start);
  if (labels.length === 0 || start > TOP_LINES) return undefined;

  // "2 goblins" and "2-5 goblins" among other results are counts. Rolls come under their dice, or start at 1, or run on.
  const [first = 0, second] = labels.map(({ label }) => parseInt(label));
  const declared = top.some((line) => diceIn(joined(line.cells)));
  const everyLine = labels.length === parted.length - start;
  const most = labels.length * 2 > parted.length - start;
  const numbered = labels.length > 1 && labels.every(({ label }, at) => parseInt(label) === first + at);
  const marked = labels.some(({ plain }) => !plain);
  const sure = declared
    ? most || (first === 1 && second !== undefined)
    : marked
      ? (everyLine && (start === 0 || labels.length > 1)) ||
        (first <= 1 && second !== undefined) ||
        (most && labels.length > 2)
      : numbered && (first === 1 || (most && labels.length > 4));
  if (!sure) return undefined;

  const listed: Listed[] = [];
  const notes: string[] = [];
  for (const { line, whole, parts } of parted.slice(start)) {
    const previous = listed.at(-1);
    if (parts) listed.push({ line, label: parts.label, text: parts.text });
    else if (previous) {
      // Text copied from a book breaks its lines where the page did.
      previous.text = `${previous.text} ${whole}`.trim();
      notes.push(`Line ${line} has no range, and was joined to the row above.`);
    }
  }
  return { top, listed, labels: 'ranges', notes };
}

export function layoutOf(lines: Line[]): Layout {
  return weighted(lines) ?? inColumn(lines) ?? inFront(lines) ?? asList(lines);
}
