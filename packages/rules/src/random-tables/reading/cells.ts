import { Lexer, type Tokens } from 'marked';
import Papa from 'papaparse';
import { best } from '../../lists';
import { columnNamed } from './column-names';
import { isNumber } from './range';

/** `series` has several results on a line: `Ash, Elm, Oak`. */
export type Layout = 'list' | 'table' | 'series';

export interface Line {
  /** Counted from 1, as in the text. */
  number: number;
  cells: string[];
  /** Marked as a heading by Markdown. */
  heading?: boolean;
}

const RULE = /^[-=_*|:+ ]{3,}$/;
const DIVIDER = /^(?=.*\|)(?=.*-)[-=|:+ ]{3,}$/;
/** Code fences, a terminal's colours, the tab after a bullet, and what cannot be seen or stored. */
export const CLUTTER = /^```\w*$|\p{Cc}(?<![\t\n\r])\[[\d;]{0,20}m|(?<=^[•◦▪‣·●])\t|[\uFEFF\u200B\p{Cs}]/gmu;
/** Stands for the bar of `[[Page|words]]`, since a cut there would show the page's name. As clutter, it is in no text. */
const LINK_BAR = '\u200B';

export const filled = ({ cells }: Line): string[] => cells.filter(Boolean);
export const isWide = (line: Line): boolean => filled(line).length > 1;
export const joined = (cells: string[]): string => cells.filter(Boolean).join(' · ');
export const cleaned = (cell: string): string => cell.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
export const cellsIn = (lines: Line[], at: number): string[] => lines.flatMap(({ cells }) => cells[at] || []);

export function delimited(text: string, delimiter: string, tidy = cleaned): Line[] {
  // A quote opens a cell only straight after the delimiter, where people often type a space.
  const padded = `(^|[${delimiter}])[ \u00a0]*("[^"]*(?:""[^"]*)*")[ \u00a0]*(?=[${delimiter}]|$)`;
  const parse = (source: string): string[][] | undefined => {
    const snug = source.replace(new RegExp(padded, 'gm'), '$1$2');
    const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: '\n' });
    return errors.length === 0 ? data : undefined;
  };
  // Quotes that are not a spreadsheet's, as in `"Run!" she says`, must not swallow the lines after them.
  const alone = (line: string): string[] => (line.includes('"') && parse(line)?.[0]) || line.split(delimiter);
  let next = 1;
  return (parse(text) ?? text.split('\n').map(alone)).flatMap((cells) => {
    const line = { number: next, cells: cells.map((cell) => tidy(cell)) };
    next += cells.join('').split('\n').length;
    return line.cells.some(Boolean) ? line : [];
  });
}

/** Markdown drops cells past the width of the heading, so each row is read under one that is wide enough. */
function markdownCells(row: string): string[] {
  const inner = row.replace(/^\|/, '');
  const rule = '|-'.repeat(inner.split('|').length);
  const [table] = new Lexer().blockTokens(`${rule}\n${rule}\n|${inner}`) as Partial<Tokens.Table>[];
  return table?.rows?.[0]?.map(({ text }) => text) ?? [row];
}

/** How well a delimiter cuts the text into columns. Prose puts a space after its commas, and none in 1,000. */
function fit(lines: Line[], delimiter: string, typed: string[]): number {
  const all = lines.filter(({ cells }) => !/^(?:# |##|\/\/)/.test(cells[0] ?? ''));
  const wide = all.filter(({ cells }) => cells.length > 1);
  const even =
    wide.length * 2 > all.length && wide.every(({ cells }) => cells.length === wide[0]?.cells.length);
  let [numbered, tight, declared] = [0, 0, false];
  for (const [at, line] of wide.entries()) {
    const text = typed[line.number - 1] ?? '';
    const cuts = text
      .replace(/^-?\d[\d\p{Pd}+,to ]{0,40}[.):] .*|"[^"]*"|\d,\d{3}\b/gu, '"')
      .split(delimiter)
      .slice(1);
    if (cuts.length > 0 && isNumber(filled(line)[0])) numbered++;
    if (cuts.some((rest) => !rest.startsWith(' '))) tight++;
    const names = at < 3 && wide.length > 1 && cuts.length > 0 ? line.cells.filter(columnNamed).length : 0;
    const guarded = text.includes(`"${delimiter} "`) || line.cells.some((cell) => cell.includes(delimiter));
    declared ||= names > 1 || (even && (guarded || (at === 0 && names > 0)));
  }
  if (declared) return wide.length + numbered + tight;
  return tight * 2 > all.length || (numbered > 1 && numbered * 4 >= all.length) ? numbered * 2 + tight : 0;
}

function cut(text: string, layout: Layout | undefined): Line[] {
  const typed = text.split('\n');
  const rows = typed.flatMap((line, at) => (cleaned(line) ? { number: at + 1, row: cleaned(line) } : []));
  if (layout === 'list') return rows.map(({ number, row }) => ({ number, cells: [row] }));
  if (layout === 'series')
    return delimited(text, text.includes(';') ? ';' : ',').flatMap(({ number, cells }) =>
      cells.map((cell) => ({ number, cells: [cell] })),
    );
  const [directive, named] = /^"?sep=([\t;,|:])"?[\t;,]*(?=\n)/i.exec(text) ?? [];
  if (directive && named) return delimited(text.slice(directive.length), named);
  const piped = rows.filter(({ row }) => row.startsWith('|')).length * 2 > rows.length;
  if (piped || rows.some(({ row }) => DIVIDER.test(row))) {
    const isHeading = (at: number): boolean => DIVIDER.test(rows[at + 1]?.row ?? '');
    return rows.map(({ number, row }, at) => ({ number, cells: markdownCells(row), heading: isHeading(at) }));
  }
  const delimiters = ['\t', ...[';', ',', '|'].filter((one) => text.includes(one))];
  const tries = delimiters.map((delimiter) => {
    const lines = delimited(text, delimiter);
    return { lines, score: fit(lines, delimiter, typed) + (layout ? lines.filter(isWide).length : 0) };
  });
  return best(tries, ({ score }) => score)?.lines ?? [];
}

/** One line of three or more things, which is not a sentence, a numbered row, headings or a row that rolls others. */
export function isSeries(typed: string[]): boolean {
  const [line = '', ...others] = typed.map(cleaned).filter(Boolean);
  if (others.length > 0 || /^\P{L}?\d|\[\[|\||[.!?]["”]?$/u.test(line)) return false;
  const things = linesOf(line, 'series');
  return things.length > 2 && !things.some(({ cells }) => columnNamed(cells[0]));
}

/** Cuts text into cells, leaving out blank lines and rules. A list has one cell on each line. */
export function linesOf(text: string, layout: Layout | undefined): Line[] {
  const guarded = text
    .replace(CLUTTER, '')
    .replace(/\[\[[^[\]\n]+\]\]/g, (link) => link.replace(/\\?\|/g, LINK_BAR));
  const lines = cut(guarded, layout).map((line) => ({
    ...line,
    cells: line.cells.map((cell) => cell.replaceAll(LINK_BAR, '|')),
  }));
  return lines.filter((line) => line.cells.some(Boolean) && !RULE.test(filled(line).join('  ')));
}
