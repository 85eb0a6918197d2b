import {
  LIMITS,
  checkTableSize,
  figure,
  parseTableDice,
  refuse,
  tableOutcomes,
  type RandomTable,
} from '@offcuff/rules';
import { MOST_COLUMNS, filled, linesOf, type Line } from './cells';
import { diceForList, diceForRanges } from './choose-dice';
import { partComments } from './comments';
import { refuseAsTooLong } from './decode';
import { diceIn, namesColumn, namesRolls, withoutDice } from './heading';
import { layoutOf } from './layout';
import { fault, joined, quoted, type Listed } from './listed';
import { amountIn, isDate, rangeIn, type Range } from './range';
import { unfolded } from './side-by-side';
import { byWeight } from './weights';

export interface Reading extends RandomTable {
  /** A name for the table, from its heading. */
  title: string | undefined;
  /** What was left out or guessed at. */
  notes: string[];
  /** How headings and comments were taken. */
  remarks: string[];
}

/** Room for titles, and for rows that wrap. */
const MOST_LINES = LIMITS.randomTable.rows * 10;

/** Comes before any parsing, which is done again at every keystroke. */
function checkSourceSize(source: string): void {
  if (source.length > LIMITS.randomTable.source) refuseAsTooLong();
  const lines = source.split(/\r\n?|\n/);
  const long = lines.findIndex(({ length }) => length > LIMITS.randomTable.characters);
  if (long >= 0)
    refuse(`Line ${long + 1}: a row can be at most ${figure(LIMITS.message)} characters.`, 'limit');
  if (lines.filter((line) => /[^\s,;|]/.test(line)).length > MOST_LINES)
    refuse(`A random table can have at most ${figure(LIMITS.randomTable.rows)} rows.`, 'limit');
}

function noRows(): never {
  refuse('There are no rows yet. Put one result on each line.', 'invalid');
}

/** A date shown as a number is its count of days since 1900, far above the rows around it. */
function isDayCount({ label }: Listed, listed: Listed[]): boolean {
  const large = (one: string): boolean => parseInt(one) > 1_000;
  const days = (one: string): boolean => /^[345]\d{4}$/.test(one);
  return days(label) && listed.every((other) => days(other.label) || !large(other.label));
}

function rangeOf(row: Listed, listed: Listed[]): Range {
  const shown = quoted(row.label);
  if (isDate(row.label) || isDayCount(row, listed)) {
    const fix = 'Type the range again here, like 3-5. In the spreadsheet, format that column as text first.';
    fault(row, `${shown} looks like a range that a spreadsheet turned into a date. ${fix}`);
  }
  const problem = row.label ? `${shown} is not a range` : 'the range is missing';
  const otherwise = amountIn(row.label) ? ' If these are not rolls, head their column Weight or Amount.' : '';
  const range = rangeIn(row.label) ?? fault(row, `${problem}. Write it like 4, 3-5 or 6+.${otherwise}`);
  if (range.from > range.to) fault(row, `${shown} runs backwards. Write it as ${range.to}-${range.from}.`);
  if (range.to > LIMITS.randomTable.highest)
    fault(row, `a row’s number can be at most ${figure(LIMITS.randomTable.highest)}.`);
  return range;
}

function withRanges(listed: Listed[], named: string | undefined): RandomTable {
  const written = listed.map((row) => ({ ...rangeOf(row, listed), text: row.text }));
  // Markdown numbers a list for you when every item says 1.
  if (!named && written.every(({ from, to }) => from === 1 && to === 1)) return inOrder(listed, named);

  const highest = Math.max(...written.map(({ to }) => to));
  const dashed = written.filter(({ open }) => open === 'down').length > 1;
  const fromZero = named?.endsWith('-1') ?? false;
  const ranges = written.map(({ from, to, open, rollover, text }, at) => {
    if (rollover === highest + 1 && !fromZero && (at > 0 || named))
      return { from: rollover, to: rollover, text };
    // In `1- Wolves`, `2- Rain` the dash is only punctuation.
    return { from, to, text, ...(open && !(dashed && open === 'down') && { open }) };
  });
  const dice = diceForRanges(ranges, named);
  const outcomes = tableOutcomes(parseTableDice(dice));
  const top = Math.min(outcomes.at(outcomes.count - 1), LIMITS.randomTable.highest);
  const rows = ranges.map(({ from, to, open, text }) => ({
    from: open === 'down' ? Math.max(0, Math.min(from, outcomes.at(0))) : from,
    to: open === 'up' ? Math.max(to, top) : to,
    text,
  }));
  return { dice, rows };
}

function inOrder(listed: Listed[], named: string | undefined): RandomTable {
  const dice = diceForList(listed.length, named);
  const outcomes = tableOutcomes(parseTableDice(dice));
  if (listed.length > outcomes.count)
    refuse(
      `${dice} can pick among ${outcomes.count} rows, but there are ${listed.length}. Change or remove the dice.`,
    );
  if (outcomes.at(0) < 0) refuse(`${dice} can roll below 0, where a table has no rows. Change the dice.`);
  return {
    dice,
    rows: listed.map(({ text }, place) => ({ from: outcomes.at(place), to: outcomes.at(place), text })),
  };
}

function titleOf(top: Line[]): string | undefined {
  const cells = top.flatMap(filled).filter((cell) => !namesColumn(cell) && !cell.startsWith('//'));
  return cells.map(withoutDice).find((title) => title !== '' && title.length <= LIMITS.name);
}

/** Reads a pasted list or a spreadsheet's text, or refuses naming the line and the fix. */
export function readRandomTable(source: string): Reading {
  checkSourceSize(source);
  const { lines, comments } = partComments(linesOf(source));
  const broad = lines.find((line) => filled(line).length > MOST_COLUMNS);
  if (broad) refuse(`Line ${broad.number}: at most ${MOST_COLUMNS} columns can be read.`, 'limit');
  if (lines.every((line) => filled(line).every(namesColumn))) noRows();
  const stacked = unfolded(lines);
  const { top: above, listed: all, labels, notes, remarks = [] } = layoutOf(stacked.lines);
  const listed = all.filter(({ text }) => text !== '');
  if (listed.length === 0) noRows();
  const long = listed.find(({ text }) => Array.from(text).length > LIMITS.message);
  if (long) fault(long, `a row can be at most ${figure(LIMITS.message)} characters.`);
  checkTableSize(listed);

  const inTextOrder = (some: Line[]): Line[] => some.toSorted((left, right) => left.number - right.number);
  // A Markdown title is written as a comment is.
  const body = above.findLast((line) => filled(line).length > 1)?.number ?? all[0]?.line ?? 0;
  const top = inTextOrder([...above, ...comments.filter(({ number }) => number < body)]);
  const skipped = inTextOrder([...above, ...comments]).map(
    (line) =>
      `Line ${line.number}, ${quoted(joined(line.cells))}, was read as a ${top.includes(line) ? 'heading' : 'comment'}.`,
  );
  const headings = top.toReversed().flatMap(filled);
  const named = [...headings.filter(namesRolls), ...headings].map(diceIn).find(Boolean);
  if (
    labels === 'none' &&
    named &&
    listed.every(({ text }) => rangeIn(text)) &&
    listed.some(({ text }) => /\D/.test(text))
  )
    refuse('There are ranges but no results. Put each result after its range.', 'invalid');
  const empty = all
    .filter(({ text }) => text === '')
    .map(({ line }) => `Line ${line} has no result, and was left out.`);
  const {
    dice,
    rows,
    notes: more = [],
  }: RandomTable & { notes?: string[] } = {
    ranges: withRanges,
    weights: byWeight,
    none: inOrder,
  }[labels](listed, named);
  return {
    dice,
    rows,
    title: titleOf(top),
    notes: [...stacked.notes, ...notes, ...empty, ...more],
    remarks: [...remarks, ...skipped],
  };
}
