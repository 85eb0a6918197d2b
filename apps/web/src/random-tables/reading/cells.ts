import Papa from 'papaparse';
import { partComments } from './comments';
import { namesColumn, namesRolls } from './heading';
import { amountIn, isLabel } from './range';

export interface Line {
  /** Counted from 1, as in the text. */
  number: number;
  cells: string[];
  /** Marked as a heading by Markdown. */
  heading?: true;
}

export const MOST_COLUMNS = 100;
const DELIMITERS = ['\t', ';', ',', '|'];
const FENCE = /^```\w*$/gm;
/** From text copied out of a terminal. */
const COLOUR_CODE = /\p{Cc}(?<![\t\n\r])\[[\d;]{0,20}m/gu;
const RULE = /^[-=_*|:+ ]{3,}$/;

function cleaned(cell: string): string {
  return cell.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function filled({ cells }: Line): string[] {
  return cells.filter(Boolean);
}

/** A quote opens a cell only straight after the delimiter, where people often type a space. */
function snug(text: string, delimiter: string): string {
  const cell = String.raw`(^|[${delimiter}])[ \u00a0]*("[^"]*(?:""[^"]*)*")[ \u00a0]*(?=[${delimiter}]|$)`;
  return text.replace(new RegExp(cell, 'gm'), '$1$2');
}

function delimited(text: string, delimiter: string): Line[] {
  const parse = (source: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(snug(source, delimiter), { delimiter, newline: '\n' });
  const whole = parse(text);
  // Quotes that are not a spreadsheet's, as in `"Run!" she says`, must not swallow the lines after them.
  const rows =
    whole.errors.length === 0
      ? whole.data
      : text.split('\n').map((line) => {
          const alone = line.includes('"') ? parse(line) : undefined;
          return (alone?.errors.length === 0 ? alone.data[0] : undefined) ?? line.split(delimiter);
        });
  let next = 1;
  return rows.flatMap((cells) => {
    const line = { number: next, cells: cells.map(cleaned) };
    next += cells.join('').split('\n').length;
    return filled(line).length > 0 ? line : [];
  });
}

function markdown(lines: string[]): Line[] {
  return lines.flatMap((text, index) => {
    if (!text || RULE.test(text)) return [];
    const cells = text
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => cell.replaceAll('\\|', '|').trim());
    const line: Line = {
      number: index + 1,
      cells,
      ...(isDivider(lines[index + 1] ?? '') && { heading: true }),
    };
    return filled(line).length > 0 ? line : [];
  });
}

function isDivider(line: string): boolean {
  return RULE.test(line) && line.includes('|') && line.includes('-');
}

function headed(wide: Line[]): boolean {
  return wide.length > 1 && wide.slice(0, 3).some((line) => filled(line).filter(namesColumn).length > 1);
}

/** Headings, or quotes that guard a cell, show columns even with a space after each delimiter. */
function declaresColumns(wide: Line[], delimiter: string, raw: string[]): boolean {
  const guarded = ({ number, cells }: Line): boolean => {
    if (cells.length > MOST_COLUMNS) return false;
    const inQuotes = cells.filter((cell) => raw[number - 1]?.includes(`"${cell.replaceAll('"', '""')}"`));
    return inQuotes.length === cells.length || inQuotes.some((cell) => cell.includes(delimiter));
  };
  const even = wide.every(({ cells }) => cells.length === wide[0]?.cells.length);
  return headed(wide) || (even && ((wide[0]?.cells.some(namesColumn) ?? false) || wide.some(guarded)));
}

/** How many lines look like a spreadsheet's when cut this way. Prose puts a space after its commas. */
function fit(lines: Line[], delimiter: string, raw: string[]): number {
  const wide = lines.filter(({ cells }) => cells.length > 1);
  const column = wide
    .slice(0, 10)
    .find(({ cells }) => cells.some(namesRolls))
    ?.cells.findIndex(namesRolls);
  const labelled = wide.filter((line) => {
    const label = (column === undefined ? filled(line)[0] : line.cells[column]) ?? '';
    return isLabel(label) || amountIn(label) !== undefined;
  });
  if (labelled.length * 2 >= wide.length && labelled.length * 4 >= lines.length) return labelled.length * 2;
  const tight = wide.filter(({ number }) => {
    const unquoted = raw[number - 1]?.replace(/"[^"]*"|\d,\d{3}\b/g, '"') ?? '';
    return unquoted
      .split(delimiter)
      .slice(1)
      .some((rest) => !rest.startsWith(' '));
  });
  const columns = declaresColumns(wide, delimiter, raw) ? wide : tight;
  return columns.length * 2 > lines.length || headed(wide) ? columns.length : 0;
}

/** Cuts text into cells, leaving out blank lines. A plain list has one cell on each line. */
export function linesOf(source: string): Line[] {
  const unix = source
    .replace(FENCE, '')
    .replace(COLOUR_CODE, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\uFEFF\u200B\p{Cs}]/gu, '');
  const [directive = '', named] = /^"?sep=([\t;,|:])"?[\t;,]*(?=\n)/i.exec(unix) ?? [];
  const text = unix.slice(directive.length);
  if (named) return delimited(text, named);

  const raw = text.split('\n').map(cleaned);
  const piped = raw.filter((line) => line.startsWith('|')).length;
  if (raw.some(isDivider) || piped * 2 > raw.filter(Boolean).length) return markdown(raw);

  let chosen = { lines: delimited(text, '\t'), fit: 0 };
  // Commas in a numbered list are only commas.
  const numbered =
    (text.match(/^[\d\p{Pd}+]+[.):] /gmu)?.length ?? 0) * 2 >= partComments(chosen.lines).lines.length;
  for (const delimiter of numbered ? [] : DELIMITERS.filter((one) => text.includes(one))) {
    const lines = delimited(text, delimiter);
    const tried = { lines, fit: fit(partComments(lines).lines, delimiter, raw) };
    if (tried.fit > chosen.fit) chosen = tried;
  }
  return chosen.lines.filter((line) => !RULE.test(filled(line).join(' ')));
}
