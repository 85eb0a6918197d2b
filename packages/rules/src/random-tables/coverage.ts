import { tableOutcomes } from './outcomes';
import { rangeLabel, type RandomTable } from './random-table';
import { parseTableDice } from './table-dice';

/** Names each gap, each overlap, and each row that reaches past what the dice can show. */
export function coverageFaults({ dice, rows }: RandomTable): string[] {
  const outcomes = tableOutcomes(parseTableDice(dice));
  const label = (start: number, end: number): string =>
    rangeLabel({ from: outcomes.at(start), to: outcomes.at(end - 1) });
  const spans = rows
    .map((row) => ({ row, start: outcomes.below(row.from), end: outcomes.below(row.to + 1) }))
    .sort((left, right) => left.start - right.start);

  const faults: string[] = [];
  let furthest: (typeof spans)[number] | undefined;
  for (const span of spans) {
    const { row, start, end } = span;
    const covered = furthest?.end ?? 0;
    if (start === end) {
      faults.push(`Out of reach: ${dice} never rolls ${rangeLabel(row)}.`);
      continue;
    }
    if (row.from < outcomes.at(0) || row.to > outcomes.at(outcomes.count - 1))
      faults.push(`Out of reach: of ${rangeLabel(row)}, ${dice} rolls only ${label(start, end)}.`);
    if (start > covered) faults.push(`Gap: no row has ${label(covered, start)}.`);
    if (furthest && start < covered) {
      const both = `${rangeLabel(furthest.row)} and ${rangeLabel(row)}`;
      faults.push(
        `Overlap: ${both} both have ${label(start, Math.min(end, covered))}. The first row is used.`,
      );
    }
    if (end > covered) furthest = span;
  }
  const covered = furthest?.end ?? 0;
  if (covered < outcomes.count) faults.push(`Gap: no row has ${label(covered, outcomes.count)}.`);
  return faults;
}
