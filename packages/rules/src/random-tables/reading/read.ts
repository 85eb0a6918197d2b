import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { figure } from '../../words';
import { checkTableSize, type RandomTable, type ResultColumn } from '../random-table';
import { filled, isSeries, isWide, joined, linesOf, type Layout, type Line } from './cells';
import { SOME_DICE, columnNamed, diceIn } from './column-names';
import { asideBecause, guessRolls, rowsBy, type Rolls } from './columns';
import { foundryLines } from './foundry';
import { BULLET, commentsAmong, topOf } from './headings';
import { arePercentages, numberedLines, weighedLines } from './numbered-list';
import { byRange, byWeight, inOrder, quoted, type Row } from './numbering';
import { isNumber, rangesIn } from './range';

/** What the reader guesses unless it is told. In a list, column 0 is the number that starts each line. */
export interface Choices {
  layout: Layout;
  heading: boolean;
  rolls: Rolls | null;
}

/** A text in lines and cells. It can be had of one whose rows are refused, so that its choices can be changed. */
export interface Outline {
  choices: Choices;
  /** What the numbers that start a list's lines could be read as. */
  leading: Rolls['holds'][];
  typed: string[];
  /** Titles, and last of all any column headings. */
  top: Line[];
  body: Line[];
  comments: Line[];
  notes: string[];
}

export interface Reading extends RandomTable {
  /** The line that each row was read from. */
  lines: number[];
  /** A name for the table, from a line above it. */
  title: string | undefined;
  /** A name for want of any other, from a column's heading. */
  subject: string | undefined;
  /** What was left out, or may have been misread. */
  notes: string[];
  /** What was done that is most likely right. */
  remarks: string[];
}

const MOST = { ...LIMITS.randomTable, columns: 100 };

function tooLong(line: number): never {
  refuse(`Line ${line}: a row can be at most ${figure(LIMITS.message)} characters.`, 'limit');
}

export function outlineOf(source: string, chosen: Partial<Choices> = {}): Outline {
  if (source.length > MOST.source) refuse(`At most ${figure(MOST.source)} characters can be read.`, 'limit');
  const json = /^\s*(?:(?:```|\/\/|#).*\n\s*){0,5}\{\s*"/.test(source);
  const typed = json ? [] : source.split(/\r\n?|[\n\u2028\u2029]/);
  for (const [at, { length }] of typed.entries()) if (length > MOST.characters) tooLong(at + 1);
  // There is room for titles, and for rows that wrap.
  if (typed.filter((line) => /[^\s,;]/.test(line)).length > MOST.rows * 10)
    refuse(`A random table can have at most ${figure(MOST.rows)} rows.`, 'limit');
  const told = chosen.layout ?? (chosen.rolls === undefined && isSeries(typed) ? 'series' : undefined);
  const all = json ? foundryLines(source) : linesOf(typed.join('\n'), told);
  const comments = commentsAmong(all);
  const lines = all.filter((line) => !comments.has(line));
  const broad = lines.find((line) => filled(line).length > MOST.columns);
  if (broad) refuse(`Line ${broad.number}: at most ${MOST.columns} columns can be read.`, 'limit');

  const layout = told ?? (lines.some(isWide) ? 'table' : 'list');
  const guess = topOf(lines);
  // A table's titles stand above its heading row, whether or not it has one.
  const titles = layout !== 'table' ? 0 : guess - Number(lines.slice(0, guess).slice(-1).some(isWide));
  const start = chosen.heading === undefined ? guess : chosen.heading ? Math.max(guess, titles + 1) : titles;
  let [top, body] = [lines.slice(0, start), lines.slice(start)];
  let rolls = chosen.rolls === undefined ? guessRolls(top.at(-1)?.cells ?? [], body) : chosen.rolls;
  if (layout === 'series') rolls = null;
  const notes = json
    ? ['This is a table from Foundry. Its lines are its name, its dice and each result.']
    : [];
  // A stray tab makes a list look like a table, until its lines turn out to be numbered.
  const unsure = rolls === undefined && !body.every((line) => isNumber(filled(line)[0]));
  const listed = layout === 'list' ? rolls !== null : unsure;
  const weighed = layout === 'list' ? weighedLines(lines) : undefined;
  const weigh = weighed && (rolls === undefined ? arePercentages(weighed) : rolls?.holds === 'weights');
  const numbered = weigh ? weighed : listed ? numberedLines(lines, !!rolls, notes) : undefined;
  if (numbered) [top, body] = [lines.filter(({ number }) => number < (numbered[0]?.number ?? 0)), numbered];
  if (listed) rolls = numbered && { column: 0, holds: weigh ? 'weights' : 'ranges' };
  const choices = { layout, heading: top.length > titles, rolls: rolls ?? null };
  const leading: Outline['leading'] = [];
  if (layout === 'list' && numberedLines(lines, true, [])) leading.push('ranges');
  if (weighed) leading.push('weights');
  return { choices, leading, typed, top, body, comments: [...comments], notes };
}

/** Names the rows whose text is not just as it was typed. */
function changesTo(rows: Row[], typed: string[]): string[] {
  const isAsTyped = ({ line, text }: Row): unknown =>
    typed[line - 1]?.includes(text) && !typed[line - 1]?.includes(`"${text}"`);
  const lines = [...new Set(rows.flatMap((row) => (isAsTyped(row) ? [] : row.line)))];
  const some = `${lines.slice(0, 5).join(', ')}${lines.length > 5 ? ` and ${lines.length - 5} more` : ''}`;
  const cells = rows.some(({ text }) => text.includes(' · ')) ? 'cells are joined with “·”, and ' : '';
  const how = `${cells}any line breaks, extra spaces, quotation marks or markup are tidied`;
  return lines.length > 0 ? [`The text is not as typed on line ${some}: ${how}.`] : [];
}

function nameIn(headings: Line[]): string | undefined {
  return headings
    .flatMap(filled)
    .filter((cell) => !columnNamed(cell) && !cell.startsWith('//'))
    .map((cell) =>
      cell
        .replace(SOME_DICE, '')
        .replace(/\(\)|^[#\s:]+|[\s:]$/g, '')
        .trim(),
    )
    .find((text) => text && text.length <= LIMITS.name);
}

/** The result columns that hold anything. */
function columnsOf(rows: Pick<Row, 'cells'>[], names: string[]): ResultColumn[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  return [...used]
    .sort((one, other) => one - other)
    .map((at, place) => ({
      name: Array.from(names[at]?.replace(/^[*_`]+|[*_`:]+$/g, '').trim() || `Column ${place + 1}`)
        .slice(0, LIMITS.name)
        .join(''),
      results: rows.map(({ cells }) => cells[at] ?? ''),
    }));
}

export function tableOf({
  choices: { layout, rolls },
  typed,
  top,
  body,
  comments,
  notes: early,
}: Outline): Reading {
  const notes = [...early];
  const kept = (line: number, why: string | undefined): boolean =>
    !(why && notes.push(`Line ${line} ${why}, and was left out.`));
  const lines = body.filter((line) => kept(line.number, asideBecause(line, top.at(-1), rolls ?? undefined)));
  const heading = top.at(-1)?.cells ?? [];
  const unnumbered = ({ number, cells }: Line): Row => ({
    line: number,
    label: '',
    text: joined(cells).replace(BULLET, ''),
    cells,
  });
  const { rows: all, names } = rolls
    ? rowsBy(rolls, heading, lines, notes)
    : { rows: lines.map(unnumbered), names: heading };
  const rows = all.filter(({ line, text }) => kept(line, text ? undefined : 'has no result'));
  if (rows.length === 0) refuse('There are no rows yet. Put one result on each line.', 'invalid');
  for (const { line, text } of rows) if (Array.from(text).length > LIMITS.message) tooLong(line);
  checkTableSize(rows);
  if (!rolls && rows.filter(({ text }) => /^\d/.test(text)).length * 2 > rows.length)
    notes.push('The numbers were read as part of the results. If they are rolls or weights, choose them.');

  // A Markdown title is written as a comment is.
  const skipped = [...top, ...comments].sort((one, other) => one.number - other.number);
  const isHeading = ({ number }: Line): boolean => number <= ((top.findLast(isWide) ?? body[0])?.number ?? 0);
  const headings = skipped.filter(isHeading).toReversed();
  const cells = headings.flatMap(filled);
  const named = [...cells.filter((cell) => columnNamed(cell) === 'rolls'), ...cells]
    .map(diceIn)
    .find(Boolean);
  const bare = rows.every(({ text }) => rangesIn(text)[0]) && rows.some(({ text }) => /\d\D+\d/.test(text));
  if (!rolls && named && bare) refuse('There are ranges but no results. Put each result after its range.');
  const table = (rolls ? { ranges: byRange, weights: byWeight }[rolls.holds] : inOrder)(rows, named, notes);
  checkTableSize(table.rows);

  const title = nameIn(headings.filter((line) => !isWide(line)).reverse());
  const subject = nameIn(headings.filter(isWide).reverse());
  const remarks = skipped.map((line) => {
    const kind = isHeading(line) ? 'heading' : 'comment';
    return `Line ${line.number}, ${quoted(joined(line.cells))}, was read as a ${kind}.`;
  });
  if (rolls?.holds === 'weights')
    remarks.push(
      `${layout === 'list' ? 'The leading number' : `Column ${rolls.column + 1}`} says how likely each row is.`,
    );
  if (layout === 'series') remarks.push('Each comma or semicolon between results starts a new row.');
  const columns = columnsOf(table.rows, top.slice(-1).some(isWide) ? names : []);
  return {
    dice: table.dice,
    rows: table.rows.map(({ from, to, text }) => ({ from, to, text })),
    ...(columns.length > 1 && columns.length <= MOST.apart && { columns }),
    lines: table.rows.map(({ line }) => line),
    title,
    subject,
    notes,
    remarks: [...changesTo(rows, typed), ...remarks],
  };
}

/** Reads a pasted list or a spreadsheet's text, or refuses naming the line and the fix. */
export function readRandomTable(source: string, chosen: Partial<Choices> = {}): Reading {
  return tableOf(outlineOf(source, chosen));
}

/** Reads a Markdown table from a page, if one of its headings names dice or a roll. */
export function readPageTable(markdown: string): Reading {
  // A result is one line, and this is the only way to break a line in a cell.
  const outline = outlineOf(markdown.replaceAll(/<br ?\/?>/gi, ' / '), { layout: 'table', heading: true });
  if (
    !outline.top
      .at(-1)
      ?.cells.some((cell) => columnNamed(cell) === 'rolls' || SOME_DICE.exec(cell)?.index === 0)
  )
    refuse('To roll on a table, head a column with its dice, such as d6, or with Roll.', 'invalid');
  return tableOf(outline);
}
