import { LIMITS, figure, refuse, sum, type RandomTable } from '@offcuff/rules';
import { filled, type Line } from './cells';
import { oneDie } from './choose-dice';
import { namesRolls, namesWeights } from './heading';
import { TOP_LINES, asideBecause, fault, joined, quoted, type Layout, type Listed } from './listed';
import { amountIn, isLabel } from './range';

const MOST_PLACES = 6;
/** A thousand to some people, and one to others. */
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** A column of weights, where no column has rolls. */
export function weighted(lines: Line[]): Layout | undefined {
  const start = lines
    .slice(0, TOP_LINES)
    .findIndex((line) => filled(line).length > 1 && line.cells.some(namesWeights));
  const heading = lines[start];
  if (!heading) return undefined;
  const column = heading.cells.findIndex(namesWeights);
  const under = lines.slice(start + 1);
  const cellsIn = (at: number): string[] => under.flatMap(({ cells }) => cells[at] ?? []).filter(Boolean);
  const isSpan = (cell: string): boolean => isLabel(cell) && amountIn(cell) === undefined;
  const leftmost = heading.cells.findIndex(Boolean);
  const rolls = heading.cells.findIndex(namesRolls);
  // Beside rolls, a weight is how heavy the thing is. A Chance column may itself hold ranges.
  if (rolls >= 0 && rolls < column && cellsIn(rolls).some(isLabel)) return undefined;
  if ([leftmost, column].some((at) => cellsIn(at).some(isSpan))) return undefined;
  const amounts = cellsIn(column).filter((cell) => amountIn(cell) !== undefined);
  if (amounts.length * 2 < cellsIn(column).length || amounts.length === 0) return undefined;

  const name = quoted(heading.cells[column] ?? '');
  const notes: string[] = [];
  const listed = under.flatMap((line) => {
    const label = line.cells[column] ?? '';
    const text = joined(line.cells.filter((_, at) => at !== column && at >= leftmost));
    const why = asideBecause(line, heading) ?? leftOutBecause(label, text);
    if (why) notes.push(`Line ${line.number} ${why}, and was left out.`);
    return why ? [] : { line: line.number, label, text };
  });
  const remarks = [
    `The ${name} column says how likely each row is. To keep it in the results instead, head it Amount.`,
  ];
  return { top: lines.slice(0, start + 1), listed, labels: 'weights', notes, remarks };
}

function leftOutBecause(label: string, text: string): string | undefined {
  if (/^(?:total|sum):?$/i.test(text)) return 'is a total';
  if (!label || (!text && amountIn(label) === undefined)) return 'has no weight';
  return /^[0.,]+(?:e|$)/i.test(amountIn(label) ?? '') ? 'has a weight of 0' : undefined;
}

function weightOf(row: Listed, all: string[]): number {
  const fix = 'Write it like 3, 0.5 or 25%.';
  const digits = amountIn(row.label) ?? fault(row, `${quoted(row.label)} is not a weight. ${fix}`);
  if (TWO_WAYS.test(digits)) {
    const mark = digits.charAt(digits.length - 4);
    const settled =
      all.every((one) => TWO_WAYS.test(one) && one.includes(mark)) ||
      all.some((one) => one.includes(mark) && !TWO_WAYS.test(one));
    const decimal = digits.endsWith('0') ? digits.replace(/[.,]?0{1,3}$/, '') : `${digits}0`;
    if (!settled)
      fault(
        row,
        `${quoted(row.label)} can be read two ways. Write ${digits.replace(mark, '')} or ${decimal}.`,
      );
  }
  return Number(digits.replace(',', '.'));
}

/** Gives each row as many sides of one die as its weight, once the weights are made whole. */
export function byWeight(listed: Listed[], named: string | undefined): RandomTable & { notes: string[] } {
  const all = listed.map(({ label }) => amountIn(label) ?? '');
  const weights = listed.map((row) => weightOf(row, all));
  const { highest } = LIMITS.randomTable;
  const scaled = (scale: number): number[] =>
    weights.map((weight) => Math.max(1, Math.round(weight * scale)));
  const isExact = (scale: number): boolean =>
    scaled(scale).every((share, at) => Math.abs(share - (weights[at] ?? 0) * scale) < 1e-6);
  const scales = Array.from({ length: MOST_PLACES + 1 }, (_, places) => 10 ** places).filter(
    (scale) => sum(scaled(scale)) <= highest,
  );
  const scale =
    scales.find(isExact) ??
    scales.at(-1) ??
    refuse(`The weights can add up to at most ${figure(highest)}. Make them all smaller.`, 'limit');
  const shares = scaled(scale);
  let reached = 0;
  const rows = listed.map(({ text }, at) => {
    const from = reached + 1;
    reached += shares[at] ?? 1;
    return { from, to: reached, text };
  });
  const dice = oneDie(reached);
  const notes = isExact(scale) ? [] : [`The weights were rounded to fit ${dice}.`];
  if (named && ![`d${reached}`, `1d${reached}`].includes(named))
    notes.push(`The weights need ${dice}, so ${named} is not used.`);
  return { dice, rows, notes };
}
