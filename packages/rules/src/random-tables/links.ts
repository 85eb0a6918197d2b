import { inlineFormulas } from '../dice/notation/inline';
import { parseFormula } from '../dice/notation/parse';
import { attempt } from '../refusal';
import { listed } from '../words';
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

/** What stands in the rows' brackets, apart from dice. */
function namesIn({ rows }: RandomTable): string[] {
  const brackets = rows.flatMap(({ text }) => Array.from(text.matchAll(BRACKETS)));
  return [...new Set(brackets.flatMap(([whole, inside = '']) => (isFormula(whole) ? [] : inside)))];
}

/** Names each pair of brackets in a table that will roll nothing. */
export function linkFaults(table: NamedTable, others: readonly NamedTable[]): string[] {
  const named = tableFinder([...others, table]);
  const unknown = namesIn(table).filter((name) => !named(name));
  return unknown.map((name) =>
    name.includes('|')
      ? `[[${name}]] will be shown as its words if it leads somewhere, and otherwise as typed.`
      : `[[${name}]] is neither dice nor a random table, and will be shown as typed.`,
  );
}

/** Says what giving a table this name would do to the rows that name it, or name another. */
export function nameFaults(
  name: string,
  old: NamedTable | undefined,
  others: readonly NamedTable[],
): string[] {
  const faults: string[] = [];
  const twin = tableFinder(others)(name);
  if (twin)
    faults.push(
      `There is already a random table called “${twin.name}”. A row that names it may roll on the wrong one.`,
    );
  if (!old || name === old.name) return faults;
  const renamed = { ...old, name };
  const [before, after] = [tableFinder([...others, old]), tableFinder([...others, renamed])];
  const isBroken = (link: string): boolean => before(link) === old && after(link) !== renamed;
  const users = others.filter((other) => namesIn(other).some(isBroken)).map((user) => `“${user.name}”`);
  if (users.length > 0)
    faults.push(
      `Rows in ${listed(users)} roll on [[${old.name}]]. Change them too, or they will no longer find this table.`,
    );
  return faults;
}
