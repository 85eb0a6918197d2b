import { sum } from '../arithmetic';
import type { Game } from '../game/game';
import { LIMITS } from '../limits';
import { best } from '../lists';
import { CLUTTER, cleaned, delimited, filled, linesOf, type Line } from '../random-tables/reading/cells';
import { attempt, refuse } from '../refusal';
import { figure } from '../words';
import {
  cellFault,
  headingKey,
  wholeOr,
  wordsIn,
  type FoeCell,
  type FoeColumns,
  type FoeField,
} from './columns';

const MOST = LIMITS.foeRows;
/** How far down the headings may be. */
const TOP_LINES = 10;

const NAME: FoeField = {
  key: 'name',
  label: 'Name',
  headings: ['foe', 'monster', 'creature', 'enemy', 'npc', 'character', 'foe name', 'monster name'],
  example: 'Bog hag',
};
const COMMON: FoeField[] = [
  {
    key: 'count',
    label: 'How many',
    headings: ['count', 'number', 'quantity', 'qty', 'amount', 'number appearing'],
    example: '2',
  },
  { key: 'notes', label: 'Notes', headings: ['description', 'details', 'appearance'], repeats: true },
  { key: 'gmNotes', label: 'GM’s notes', headings: ['gm', 'dm notes', 'secrets', 'tactics'], repeats: true },
];

/** What the reader guesses unless it is told. */
export interface FoeChoices {
  heading: boolean;
  /** For each column, the key of the field that it holds, or null to leave it out. */
  columns: (string | null)[];
}

export interface ReadFoe<G extends Game = Game> {
  name: string;
  count: number;
  notes: string;
  gmNotes: string;
  plan: G['plan'];
}

export interface FoeReading<G extends Game = Game> {
  choices: FoeChoices;
  /** Each column's heading, or with none its first cell. */
  labels: string[];
  rows: { line: number; foe?: ReadFoe<G>; problem?: string }[];
  /** The lines that hold no foe: titles, repeated headings and totals. */
  skipped: number[];
}

export function foeFields({ fields }: FoeColumns): FoeField[] {
  return [NAME, ...fields, ...COMMON];
}

const withBreaks = (cell: string): string => cell.split('\n').map(cleaned).join('\n').trim();

/** Cuts the text in whichever way finds the most headings. */
function linesIn(source: string, known: (line: Line) => number): Line[] {
  if (source.length > LIMITS.randomTable.source)
    refuse(`At most ${figure(LIMITS.randomTable.source)} characters can be read.`, 'limit');
  const text = source.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(CLUTTER, '');
  if (text.split('\n').filter((line) => /[^\s,;]/.test(line)).length > MOST.rows * 50) tooManyRows();
  const headings = (lines: Line[]): number => Math.max(0, ...lines.slice(0, TOP_LINES).map(known));
  const usual = linesOf(text, 'table');
  const cut =
    best(
      ['\t', ';', ','].map((delimiter) => delimited(text, delimiter, withBreaks)),
      headings,
    ) ?? [];
  if (headings(cut) > 1 && headings(cut) >= headings(usual)) return cut;
  // Cells copied from a spreadsheet have tabs, whatever commas they hold.
  return headings(usual) < 2 && /\S\t/.test(text) ? delimited(text, '\t', withBreaks) : usual;
}

function tooManyRows(): never {
  refuse(`At most ${MOST.rows} rows of foes can be read at once.`, 'limit');
}

function guessColumns(
  fields: FoeField[],
  named: (FoeField | undefined)[] | undefined,
  body: Line[],
  width: number,
): FoeChoices['columns'] {
  const places = Array.from({ length: width }, (_, at) => at);
  const used = places.filter((at) => body.some(({ cells }) => cells[at]));
  // With no headings, nothing tells a count from a rating, or notes from the GM's.
  if (!named) return places.map((at) => fields.slice(0, -COMMON.length)[used.indexOf(at)]?.key ?? null);
  const columns = places.map((at) => {
    const field = named[at];
    return field && (field.repeats || named.indexOf(field) === at) ? field.key : null;
  });
  const spare = used.find(
    (at) => columns[at] === null && body.some(({ cells }) => /\p{L}/u.test(cells[at] ?? '')),
  );
  return columns.includes(NAME.key) || spare === undefined ? columns : columns.with(spare, NAME.key);
}

function checkColumns(columns: FoeChoices['columns'], fields: FoeField[]): string | undefined {
  const unknown = columns.find((key) => key !== null && !fields.some((field) => field.key === key));
  if (typeof unknown === 'string')
    refuse(`A column can hold one of these: ${fields.map(({ key }) => key).join(', ')}.`, 'invalid');
  const twice = fields.find(
    ({ key, repeats }) => !repeats && columns.indexOf(key) !== columns.lastIndexOf(key),
  );
  if (twice) return `Only one column can be “${twice.label}”.`;
  return columns.includes(NAME.key) ? undefined : 'Choose the column that has the names.';
}

function foeOf<G extends Game>(game: FoeColumns<G>, cells: (key: string) => FoeCell[]): ReadFoe<G> {
  const name = wordsIn(cells(NAME.key)[0]);
  if (!/[^\s\p{Cf}]/u.test(name)) refuse('The name is missing.', 'invalid');
  const notesIn = (key: string): string => {
    const text = cells(key)
      .map((cell) => cell.text)
      .join('\n\n');
    const [first] = cells(key);
    if (first && text.length > LIMITS.note)
      cellFault(first, `is longer than ${figure(LIMITS.note)} characters.`);
    return text;
  };
  const count = wholeOr(1, cells('count'), 1, MOST.each);
  return {
    name,
    count,
    notes: notesIn('notes'),
    gmNotes: notesIn('gmNotes'),
    plan: game.plan({ name, cells }),
  };
}

/** Reads a foe from each row of a spreadsheet. A row that cannot be read has its problem, and stops no other. */
export function readFoes<G extends Game>(
  source: string,
  game: FoeColumns<G>,
  chosen: { [Key in keyof FoeChoices]?: FoeChoices[Key] | undefined } = {},
): FoeReading<G> {
  const fields = foeFields(game);
  const byHeading = new Map(
    fields
      .toReversed()
      .flatMap((field) =>
        [field.label, ...(field.headings ?? [])].map((one) => [headingKey(one), field] as const),
      ),
  );
  const fieldOf = (cell: string): FoeField | undefined =>
    cell.length > LIMITS.name ? undefined : byHeading.get(headingKey(cell));
  const known = ({ cells }: Line): number => cells.slice(0, MOST.columns).filter(fieldOf).length;
  const lines = linesIn(source, known);
  const broad = lines.find(({ cells }) => cells.findLastIndex(Boolean) >= MOST.columns);
  if (broad) refuse(`Line ${broad.number}: at most ${MOST.columns} columns can be read.`, 'limit');

  // Headings have no bare numbers among them, which tells them from a foe that is called Monster.
  const likeness = (line: Line): number =>
    line.cells.some((cell) => /^[+-]?\d+$|\(\d+\)/.test(cell)) ? 0 : known(line) + Number(line.heading ?? 0);
  const likeliest = best(lines.slice(0, TOP_LINES), likeness);
  const found = likeliest && likeness(likeliest) > (likeliest === lines[0] ? 0 : 1) ? likeliest : undefined;
  const top = (chosen.heading ?? found) ? (found ?? lines[0]) : undefined;
  const asHeading = (line: Line): string => filled(line).join('\t').toLowerCase();
  const isAside = (line: Line): boolean =>
    top !== undefined &&
    (line.number <= top.number ||
      asHeading(line) === asHeading(top) ||
      /^(?:(?:grand )?total|sum):?(?:\t\P{L}*)?$/u.test(asHeading(line)));
  const body = lines.filter((line) => !isAside(line));
  if (body.length === 0) refuse('There are no foes yet. Put one on each line.', 'invalid');
  if (body.length > MOST.rows) tooManyRows();

  const width = Math.max(...[top ?? [], body].flat().map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const given = chosen.columns ?? guessColumns(fields, top?.cells.map(fieldOf), body, width);
  const columns = Array.from({ length: width }, (_, at) => given[at] ?? null);
  const fault = checkColumns(columns, fields);
  const rows = body.map(({ number, cells }) => {
    const cellsOf = (key: string): FoeCell[] =>
      columns.flatMap((held, at) => {
        const text = held === key ? (cells[at] ?? '') : '';
        const heading =
          cleaned(top?.cells[at] ?? '') || (fields.find((field) => field.key === key)?.label ?? key);
        return /^\p{Pd}?$/u.test(text) ? [] : { text, heading };
      });
    const { value: foe, refusal } = attempt(() => {
      if (fault) refuse(fault, 'invalid');
      if (top && cells.slice(top.cells.length).some(Boolean))
        refuse(
          'It has more cells than there are headings. Put quotation marks round a cell that has commas.',
          'invalid',
        );
      return foeOf(game, cellsOf);
    });
    return refusal ? { line: number, problem: refusal.message } : { line: number, foe };
  });
  return {
    choices: { heading: top !== undefined, columns },
    labels: columns.map((_, at) => (top ?? body[0])?.cells[at] ?? ''),
    rows,
    skipped: lines.filter(isAside).map(({ number }) => number),
  };
}

/** How many foes some rows make. The bestiary gets one of each. */
export function foeCount({ rows }: FoeReading, to: 'play' | 'bestiary'): number {
  return sum(rows.map(({ foe }) => (foe && to === 'play' ? foe.count : Number(foe !== undefined))));
}
