import { inlineFormulas } from '../dice/notation/inline';
import { parseFormula } from '../dice/notation/parse';
import { attempt } from '../refusal';
import type { RandomTable } from './random-table';

export interface NamedTable extends RandomTable {
  name: string;
}

export const BRACKETS = /\[\[((?:[^[\]]|\[[^[\]]*\])+)\]\](\{[^{}[\]\n]*\})?/g;

const tidied = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();
const folded = (name: string): string => tidied(name).toLowerCase();

/** Finds the table that a row names. One in the same case comes first, and of several, the last. */
export function tableFinder<Table extends NamedTable>(
  tables: readonly Table[],
): (name: string) => Table | undefined {
  const exact = new Map(tables.map((table) => [tidied(table.name), table]));
  const anyCase = new Map(tables.map((table) => [folded(table.name), table]));
  return (name) => exact.get(tidied(name)) ?? anyCase.get(folded(name));
}

/** `[[Room 12]]` is only words, but a formula that is past a limit is still refused. */
export function isFormula(brackets: string): boolean {
  const [formula] = inlineFormulas(brackets);
  return (
    formula !== undefined && [undefined, 'limit'].includes(attempt(() => parseFormula(formula)).refusal?.code)
  );
}
