import { filled, type Line } from './cells';
import { diceIn, namesColumn, namesResults, namesRolls, namesWeights, withoutDice } from './heading';
import { BULLET, TOP_LINES, asideBecause, joined, quoted, type Layout } from './listed';
import { leadingLabel } from './range';

export function isColumnHeading(line: Line): boolean {
  return line.heading ?? line.cells.some(namesRolls);
}

/** How many lines head a list of one column. */
function topOfList(lines: Line[]): number {
  const gapAfter = (at: number): boolean => (lines[at + 1]?.number ?? 0) > (lines[at]?.number ?? 0) + 1;
  const isTop = (line: Line, at: number): boolean => {
    const text = joined(line.cells);
    if (isColumnHeading(line) || filled(line).every(namesResults)) return true;
    if (at > 0) return false;
    const titled = diceIn(text) !== undefined && /\([^()]*\)$/.test(text) && !withoutDice(text).endsWith(')');
    const apart = lines.length > 3 && lines.every((_, place) => gapAfter(place) === (place === 0));
    if (titled || apart || text.endsWith(':') || line.cells.some(namesResults)) return true;
    return !BULLET.test(text) && lines.slice(1).every(({ cells }) => BULLET.test(joined(cells)));
  };
  // The search stops short of the last line, and of the first bullet, so that it leaves the results alone.
  const head = lines.slice(0, Math.min(5, lines.length - 1));
  const bullet = head.findIndex(({ cells }) => BULLET.test(joined(cells)));
  return (bullet < 0 ? head : head.slice(0, bullet)).findLastIndex(isTop) + 1;
}

/** Whether a line has a word where the lines under it have numbers. */
function standsOverNumbers({ cells }: Line, under: Line[]): boolean {
  return cells.some((cell, column) => {
    if (!/^\D+$/.test(cell)) return false;
    const below = under.flatMap((line) => line.cells[column] ?? []).filter(Boolean);
    return below.length > 0 && below.every((one) => /^\P{L}?\d/u.test(one));
  });
}

/** How many lines head several columns: titles, which fill one cell, and then the column headings. */
function topOfColumns(lines: Line[]): number {
  const isWide = (line: Line): boolean => filled(line).length > 1;
  const head = lines.slice(0, Math.min(TOP_LINES, lines.length - 1));
  const named = head.findIndex((line) => isWide(line) && filled(line).every(namesColumn));
  if (named >= 0) return named + 1;
  const first = head.findIndex(isWide);
  const [line, under] = [head[first], lines.slice(first + 1)];
  if (!line) return 0;
  // Merged cells over the headings are saved as a line with holes in it.
  const [next, ...rest] = under;
  if (
    next &&
    filled(next).length > filled(line).length &&
    standsOverNumbers(next, rest) &&
    !/\d/.test(joined(line.cells))
  )
    return first + 2;
  if (line.cells.some(namesColumn) || standsOverNumbers(line, under)) return first + 1;
  return under.every(isWide) ? first : 0;
}

/** No ranges: each line is one result. */
export function asList(lines: Line[]): Layout {
  const start = Math.max(topOfList(lines), topOfColumns(lines));
  const top = lines.slice(0, start);
  const [heading, first] = [top.at(-1), lines[start]];
  const notes: string[] = [];
  const listed = lines.slice(start).flatMap((line) => {
    const why = asideBecause(line, heading);
    if (why) notes.push(`Line ${line.number} ${why}, and was left out.`);
    return why ? [] : { line: line.number, label: '', text: joined(line.cells).replace(BULLET, '') };
  });
  const unread = heading?.cells.find(
    (cell, at) => (namesRolls(cell) || namesWeights(cell)) && first?.cells[at],
  );
  if (unread && first && filled(first).length > 1)
    notes.push(`The ${quoted(unread)} column has no ranges or weights, and was read as part of the results.`);
  if (listed.filter(({ text }) => leadingLabel(text)?.text).length * 2 > listed.length)
    notes.push(
      'The numbers were read as part of the results. If they are rolls, put the dice on the first line.',
    );

  // Nothing tells a heading such as Monster from a result such as Goblin.
  const text = joined(first?.cells ?? []);
  const headed = heading && (heading.cells.some(namesColumn) || filled(heading).length > 1);
  const remarks =
    first && !headed && !BULLET.test(text)
      ? [
          `Line ${first.number}, ${quoted(text)}, is the first result. If it is a heading, put # and a space before it.`,
        ]
      : [];
  return { top, listed, labels: 'none', notes, remarks };
}
