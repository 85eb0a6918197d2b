import { filled, type Line } from './cells';
import { diceIn, namesResults, namesRolls, withoutDice } from './heading';
import { isLabel, leadingLabel } from './range';

export interface Listed {
  line: number;
  /** What stands where the range should. */
  label: string;
  text: string;
}

export interface Layout {
  /** Titles and column headings. */
  top: Line[];
  listed: Listed[];
  ranged: boolean;
  notes: string[];
}

const BULLET = /^(?:[-*+–—] |[•◦▪‣·●] ?)/;
const TOP_LINES = 10;

function joined(cells: string[]): string {
  return cells.filter(Boolean).join(' · ');
}

function isColumnHeading(line: Line): boolean {
  return line.heading ?? line.cells.some(namesRolls);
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
  return { top, listed, ranged: true, notes };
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
  return { top, listed, ranged: true, notes };
}

/** No ranges: each line is one result. */
function asList(lines: Line[]): Layout {
  const isTop = (line: Line, at: number): boolean => {
    const text = joined(line.cells);
    const titled = diceIn(text) !== undefined && /\([^()]*\)$/.test(text) && !withoutDice(text).endsWith(')');
    if (isColumnHeading(line) || filled(line).every(namesResults) || /^#{1,6} /.test(text)) return true;
    if (at === 0 && (titled || text.endsWith(':') || line.cells.some(namesResults))) return true;
    return at === 0 && !BULLET.test(text) && lines.slice(1).every(({ cells }) => BULLET.test(joined(cells)));
  };
  // The search stops short of the last line, and of the first bullet, so that it leaves the results alone.
  const head = lines.slice(0, Math.min(5, lines.length - 1));
  const bullet = head.findIndex(({ cells }) => BULLET.test(joined(cells)));
  const start = (bullet < 0 ? head : head.slice(0, bullet)).findLastIndex(isTop) + 1;
  const listed = lines
    .slice(start)
    .map(({ number, cells }) => ({ line: number, label: '', text: joined(cells).replace(BULLET, '') }));
  const counts = listed.filter(({ text }) => leadingLabel(text)?.text).length * 2 > listed.length;
  const notes = counts
    ? ['The numbers were read as part of the results. If they are rolls, put the dice on the first line.']
    : [];
  if (start > 1) notes.push(`Everything above line ${listed[0]?.line ?? 1} was read as a heading.`);
  return { top: lines.slice(0, start), listed, ranged: false, notes };
}

export function layoutOf(lines: Line[]): Layout {
  return inColumn(lines) ?? inFront(lines) ?? asList(lines);
}
