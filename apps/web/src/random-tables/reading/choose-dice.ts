import { attempt, parseTableDice } from '@offcuff/rules';
import type { Range } from './range';

const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** `1d6` is written `d6`, but `1d66` is not `d66`. */
export function oneDie(sides: number): string {
  return attempt(() => parseTableDice(`d${sides}`)).value?.digits ? `1d${sides}` : `d${sides}`;
}

/** People write both `d66` and `1d66` for either meaning, so the rows decide. */
function settled(named: string, sideBySide: (sides: number) => boolean): string {
  const sides = Number(/^1?d(\d+)$/.exec(named)?.[1] ?? 0);
  if (sides === 0) return named;
  return sideBySide(sides) ? `d${sides}` : oneDie(sides);
}

export function diceForList(count: number, named: string | undefined): string {
  return named ? settled(named, (sides) => count !== sides) : oneDie(count);
}

export function diceForRanges(ranges: readonly Range[], named: string | undefined): string {
  const ends = ranges.flatMap(({ from, to }) => [from, to]);
  const [lowest, highest] = [Math.min(...ends), Math.max(...ends)];
  if (named) return settled(named, (sides) => String(lowest).length === String(sides).length);

  const digit = String(highest).charAt(0);
  const onFaces = ends.every((end) => Array.from(String(end)).every((one) => one >= '1' && one <= digit));
  if (/^([468])\1{1,2}$/.test(String(highest)) && lowest * Number(digit) === highest && onFaces)
    return `d${highest}`;

  const openUp = ranges.some(({ open }) => open === 'up');
  const openDown = ranges.some(({ open }) => open === 'down');
  // 6-, 7-9, 10+
  if (openUp && openDown && lowest > 2 && highest > 6 && highest <= 12) return '2d6';
  if (lowest === 0) return `d${highest + 1}-1`;
  const count = openDown || lowest > 10 ? 1 : lowest;
  const sides = COMMON_SIDES.find((one) => (openUp ? one * count >= highest : one * count === highest));
  // Two rows numbered 5 and 20 are a table with gaps, not 5d4.
  if (count > 1 && sides && (count <= 3 || sides === 6)) return `${count}d${sides}`;
  return oneDie((openUp ? COMMON_SIDES.find((one) => one >= highest) : undefined) ?? highest);
}
