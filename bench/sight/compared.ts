import { median, spread } from '../figures';

export type Figures = Record<string, string>;

/** What one round measured without sight, and then with it. */
export type Pair = [before: number, after: number];

/** The median of the rounds' ratios with their range, and then the median of each side. */
export function compared(rounds: Pair[], unit: string, digits = 0): string {
  const ratios = rounds.map(([before, after]) => after / before);
  const sides = [0, 1].map((side) => median(rounds.map((pair) => pair[side] ?? NaN)).toFixed(digits));
  return `${rounds.length > 1 ? spread(ratios, 2) : median(ratios).toFixed(2)}×, ${sides.join(' → ')} ${unit}`;
}
