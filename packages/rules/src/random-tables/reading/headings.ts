import { attempt } from '../../refusal';
import { tableOutcomes } from '../outcomes';
import { parseTableDice } from '../table-dice';
import { cellsIn, filled, isWide, joined, type Line } from './cells';
import { columnNamed, diceIn } from './column-names';
import { isNumber, rangesIn } from './range';

export const BULLET = /^(?:[-*+–—] |[•◦▪‣·●] ?)/;
/** How far down the rows may start. */
export const TOP_LINES = 10;
/** `#,Result` heads a column, and `#1 fan` is a result. `^loot` is Obsidian's name for the table above it. */
const COMMENT = /^(?:# |##|\/\/|\^[\w-]+$)/;
/** Not a spreadsheet's `#REF!` or `#N/A`, which is a row to mend. */
const TAG = /^#(?![\p{Lu}/0]+[!?]$|N\/A$)\p{L}/u;

/** Where most lines are #tags, or all are marked, they are results. */
export function commentsAmong(lines: Line[]): Set<Line> {
  const starting = (mark: RegExp): Line[] => lines.filter((line) => mark.test(filled(line)[0] ?? ''));
  const comments = [...starting(COMMENT), ...(starting(TAG).length * 2 < lines.length ? starting(TAG) : [])];
  return new Set(comments.length < lines.length ? comments : []);
}

function topOfList(lines: Line[]): number {
  const [first = '', ...rest] = lines.map(({ cells }) => joined(cells));
  if (BULLET.test(first) || rest.length === 0) return 0;
  // `Weather (d6)` is a title, and `Goblins (1d6)` a result unless six rows follow it.
  const dice = (/\([^()]*\)$/.test(first) && diceIn(first)) || '';
  const fits = attempt(() => tableOutcomes(parseTableDice(dice)).count).value === rest.length;
  const ownDice = fits || (dice.startsWith('d') && !rest.some(diceIn));
  const lastGap = lines.findLastIndex(({ number }, at) => (lines[at + 1]?.number ?? 0) > number + 1);
  const apart = (lastGap === 0 && rest.length > 2) || rest.every((text) => BULLET.test(text));
  const isName = ({ cells, heading }: Line): unknown =>
    heading || columnNamed(joined(cells))?.startsWith('r');
  const named = lines.slice(0, Math.min(5, rest.length)).findLastIndex(isName);
  return Math.max(named + 1, Number(ownDice || apart || first.endsWith(':')));
}

/** How many lines stand above the rows: titles, and last of all any column headings. */
export function topOf(lines: Line[]): number {
  const under = (line: Line): Line[] => lines.slice(lines.indexOf(line) + 1);
  const heads = (line: Line, test: (cell: string, below: string[]) => boolean): boolean =>
    line.cells.some((cell, column) => test(cell, cellsIn(under(line), column)));
  const overRolls = (cell: string, below: string[]): boolean =>
    columnNamed(cell) === 'rolls' && below.some((one) => rangesIn(one)[0]);
  const overNumbers = (cell: string, below: string[]): boolean =>
    /^\D+$/.test(cell) && below.length > 0 && below.every((one) => /^\P{L}?\d/u.test(one));
  const isNumbered = (line: Line): boolean => isWide(line) && isNumber(filled(line)[0]);
  const isNamed = (line: Line): boolean => filled(line).every(columnNamed) || heads(line, overRolls);

  const wide = lines.slice(0, TOP_LINES).filter(isWide);
  const sure = wide.find((line) => line.heading || (!isNumbered(line) && isNamed(line)));
  if (sure) return lines.indexOf(sure) + 1;
  const row = lines.slice(0, TOP_LINES).findIndex(isNumbered);
  if (row >= 0 && lines.filter(isNumbered).length * 2 > lines.length - row) return row;
  const [first, second] = wide;
  if (!first || first === lines.at(-1)) return topOfList(lines);
  // Merged cells over the headings are saved as a line with holes in it.
  const merged = second && filled(second).length > filled(first).length && !/\d/.test(joined(first.cells));
  if (merged && heads(second, overNumbers)) return lines.indexOf(second) + 1;
  const worded = first.cells.some((cell) => columnNamed(cell) && !diceIn(cell));
  if (worded || heads(first, overNumbers)) return lines.indexOf(first) + 1;
  return Math.max(under(first).every(isWide) ? lines.indexOf(first) : 0, topOfList(lines));
}
