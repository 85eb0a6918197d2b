import { sum } from '../arithmetic';
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import { figure } from '../words';

export interface RandomRow {
  from: number;
  to: number;
  text: string;
}

export interface ResultColumn {
  name: string;
  /** One for each of the table's rows. */
  results: string[];
}

export interface RandomTable {
  /** As `parseTableDice` reads it. */
  dice: string;
  rows: RandomRow[];
  /** Where there are several, each row's `text` is its results joined. */
  columns?: ResultColumn[] | undefined;
  /** Each column is rolled by itself. */
  apart?: boolean | undefined;
}

export function rangeLabel({ from, to }: Pick<RandomRow, 'from' | 'to'>): string {
  return from === to ? String(from) : [from, to].join(from < 0 ? ' to ' : '–');
}

/** Where rows overlap, the first wins. */
export function rowFor(rows: readonly RandomRow[], total: number): RandomRow | undefined {
  return rows.find(({ from, to }) => from <= total && total <= to);
}

export function checkTableSize(rows: readonly { text: string }[]): void {
  const most = LIMITS.randomTable;
  if (rows.length > most.rows) refuse(`A random table can have at most ${figure(most.rows)} rows.`, 'limit');
  if (sum(rows.map(({ text }) => Array.from(text).length)) > most.characters)
    refuse(
      `A random table can hold at most ${figure(most.characters)} characters. Split it in two.`,
      'limit',
    );
}

export function checkColumns({ rows, columns = [], apart }: RandomTable): void {
  const most = LIMITS.randomTable.apart;
  if (columns.some(({ results }) => results.length !== rows.length))
    refuse('Each column needs one result for each row.', 'invalid');
  checkTableSize(rows.map((_, at) => ({ text: columns.map(({ results }) => results[at]).join('') })));
  if (apart && columns.length < 2) refuse('Only a table with several result columns can roll them apart.');
  if (apart && columns.length > most) refuse(`At most ${most} columns can be rolled apart.`, 'limit');
}

/** A Markdown table to edit, with the ranges in its first column. */
export function writeColumns({ dice, rows, columns = [] }: RandomTable): string {
  const lines = [
    [dice, ...columns.map(({ name }) => name)],
    ['---', ...columns.map(() => '---')],
    ...rows.map((row, at) => [rangeLabel(row), ...columns.map(({ results }) => results[at] ?? '')]),
  ];
  return lines
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

/** Text to edit, which reads back as the same table. */
export function writeRandomTable({ dice, rows }: RandomTable): string {
  const lines = rows.map((row) => `${rangeLabel(row).replace('–', '-')}: ${row.text.replace(/\s+/g, ' ')}`);
  return [dice, ...lines].join('\n');
}
