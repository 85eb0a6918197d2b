import { clamp, sum } from '../arithmetic';
import type { TableDice } from './table-dice';

/** The totals that some dice can show, in order. d66 has 36 of them, and 21 comes straight after 16. */
export interface TableOutcomes {
  count: number;
  at(place: number): number;
  /** How many of them are below `total`. */
  below(total: number): number;
}

export function tableOutcomes({ groups, bonus, digits }: TableDice): TableOutcomes {
  if (!digits) {
    const lowest = bonus + sum(groups.map(({ count }) => count));
    const count = sum(groups.map((group) => group.count * (group.sides - 1))) + 1;
    return { count, at: (place) => lowest + place, below: (total) => clamp(total - lowest, 0, count) };
  }
  let totals = [0];
  for (const sides of groups.flatMap((group) => Array<number>(group.count).fill(group.sides)))
    totals = totals.flatMap((total) => Array.from({ length: sides }, (_, face) => total * 10 + face + 1));
  return {
    count: totals.length,
    at: (place) => totals[place] ?? 0,
    below: (total) => totals.filter((other) => other < total).length,
  };
}
