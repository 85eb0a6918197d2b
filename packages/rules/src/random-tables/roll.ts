import * as z from 'zod';
import { inlineRollSchema, rollInline, withTotals } from '../dice/notation/inline';
import type { DiceSource } from '../dice/source';
import { facesThrow, formulaThrow, type Throw } from '../dice/throws';
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import { figure } from '../words';
import { BRACKETS, isFormula, tableFinder, type NamedTable } from './links';
import { rowFor, type RandomTable } from './random-table';
import { parseTableDice, tableThrowSchema, throwTableDice } from './table-dice';

/** `column` marks the dice of one of the table's own columns. */
const innerThrowSchema = tableThrowSchema.extend({ dice: z.string(), column: z.literal(true).optional() });
const columnResultSchema = z.object({ name: z.string(), total: z.int(), result: z.string().nullable() });

type ColumnResult = z.infer<typeof columnResultSchema>;

export const tableResultSchema = tableThrowSchema.extend({
  /** The row, with what its brackets rolled in their place. Null when the total fell in a gap. */
  result: z.string().nullable(),
  /** What the brackets rolled, in the order drawn. It names no other table, since players may not know of them. */
  within: z.array(z.union([inlineRollSchema, innerThrowSchema])).optional(),
  /** For a table whose columns are rolled apart. The first has the dice in `thrown`, and the rest theirs in `within`. */
  columns: z.array(columnResultSchema).optional(),
});

export type TableResult = z.infer<typeof tableResultSchema>;

export function tableThrows({ thrown, within = [] }: TableResult): Throw[] {
  return [{ thrown }, ...within].flatMap((part) =>
    'thrown' in part ? part.thrown.map(({ sides, faces }) => facesThrow(sides, faces)) : formulaThrow(part),
  );
}

function inWords(columns: ColumnResult[]): string {
  return columns
    .map(({ name, total, result }) => `${name}: ${result ?? `(no row has ${total})`}`)
    .join(' · ');
}

function tooMuch(what: string): never {
  refuse(`One roll on a random table can ${what}.`, 'limit');
}

/**
 * Rolls on a table, and then from left to right on the row's [[dice]] and on the `others` that it [[names]].
 * Only what `told` leaves of a row is rolled and returned.
 */
export function rollOnTable(
  table: RandomTable,
  others: readonly NamedTable[],
  source: DiceSource,
  told = (row: string): string => row,
): TableResult {
  const { count, depth: deepest } = LIMITS.nestedTables;
  const mostDice = LIMITS.formula.dice;
  const named = tableFinder(others);
  const within: NonNullable<TableResult['within']> = [];
  const used = { tables: 0, formulas: 0, dice: 0, characters: 0 };
  const counted: DiceSource = {
    roll: (sides) =>
      ++used.dice > mostDice ? tooMuch(`roll ${figure(mostDice)} dice in brackets`) : source.roll(sides),
  };

  function rollDice(brackets: string): string {
    if (++used.formulas > mostDice) tooMuch(`roll ${figure(mostDice)} formulas`);
    const rolls = rollInline(brackets, counted);
    within.push(...rolls);
    return withTotals(brackets, rolls, ({ total, totals, label }) =>
      `${totals?.join(', ') ?? total} ${label}`.trim(),
    );
  }

  function rollInner(inner: NamedTable, depth: number): string {
    if (depth > deepest)
      tooMuch(
        `go ${deepest} tables deep. This one stopped at “${inner.name}”: check for tables that name each other`,
      );
    used.tables += (inner.apart && inner.columns?.length) || 1;
    if (used.tables > count) tooMuch(`roll on ${count} other tables`);
    const total = throwAgain(inner);
    if (inner.apart) return inWords(rollColumns(inner, total, depth));
    return finished(rowFor(inner.rows, total)?.text, depth) ?? `(no row has ${total})`;
  }

  function throwAgain({ dice }: RandomTable, column = false): number {
    const thrown = throwTableDice(parseTableDice(dice), source);
    within.push({ dice, ...thrown, ...(column && { column }) });
    return thrown.total;
  }

  function rollColumns(one: RandomTable, first: number, depth: number): ColumnResult[] {
    return (one.columns ?? []).map(({ name, results }, place) => {
      const total = place === 0 ? first : throwAgain(one, depth === 0);
      const row = rowFor(one.rows, total);
      const text = row && (results[one.rows.indexOf(row)] || '—');
      return { name, total, result: finished(text, depth) ?? null };
    });
  }

  function finished(text: string | undefined, depth: number): string | undefined {
    used.characters += Array.from(text ?? '').length;
    if (used.characters > LIMITS.note) tooMuch(`use ${figure(LIMITS.note)} characters of rows`);
    if (text === undefined) return undefined;
    return (told(text) || '—').replace(BRACKETS, (brackets, inside: string, after: string | undefined) => {
      const inner = named(inside);
      if (inner) return rollInner(inner, depth + 1) + (after ?? '');
      return isFormula(brackets) ? rollDice(brackets) : brackets;
    });
  }

  const thrown = throwTableDice(parseTableDice(table.dice), source);
  const columns = table.apart ? rollColumns(table, thrown.total, 0) : undefined;
  const result = columns ? inWords(columns) : (finished(rowFor(table.rows, thrown.total)?.text, 0) ?? null);
  return { ...thrown, result, ...(columns && { columns }), ...(within.length > 0 && { within }) };
}
