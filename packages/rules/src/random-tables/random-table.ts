import { sum } from '../arithmetic';
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import { figure } from '../words';

export interface RandomRow {
  from: number;
  to: number;
  text: string;
}

export interface RandomTable {
  /** As `parseTableDice` reads it. */
  dice: string;
  rows: RandomRow[];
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

/** Text to edit, which reads back as the same table. */
export function writeRandomTable({ dice, rows }: RandomTable): string {
  const lines = rows.map((row) => `${rangeLabel(row).replace('–', '-')}: ${row.text.replace(/\s+/g, ' ')}`);
  return [dice, ...lines].join('\n');
}
