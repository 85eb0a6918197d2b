import { sum } from '../../arithmetic';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { figure } from '../../words';
import { tableOutcomes } from '../outcomes';
import type { RandomRow } from '../random-table';
import { parseTableDice } from '../table-dice';
import { DATE, amountIn, rangesIn, type Range } from './range';

/** A result that has yet to be given its numbers. `label` stands where its range or weight should. */
export interface Row {
  line: number;
  label: string;
  text: string;
  /** What `text` was joined from. */
  cells: string[];
}

/** A table whose rows still know where they were read from. */
interface Numbered {
  dice: string;
  rows: (RandomRow & Pick<Row, 'line' | 'cells'>)[];
}

const HIGHEST = LIMITS.randomTable.highest;
const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100];
const DIGIT_DICE = /^([468])\1{1,2}$/;
/** A thousand to some people, and one to others. */
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const MADE_A_DATE =
  'looks like a range that a spreadsheet turned into a date. Type the range again here, like 3-5. In the spreadsheet, format that column as text first.';

export const quoted = (text: string): string => `“${text.replace(/^(.{30}).+/su, '$1…')}”`;
/** `1d6` is written `d6`, but `1d66` is not `d66`. */
const oneDie = (sides: number): string => (DIGIT_DICE.test(String(sides)) ? `1d${sides}` : `d${sides}`);

function fault({ line, label }: Row, message: string): never {
  refuse(`Line ${line}: ${label ? `${quoted(label)} ${message}` : 'the range is missing.'}`, 'invalid');
}

/** People write both `d66` and `1d66` for either meaning, so the rows decide. */
function settled(named: string, byDigits: (sides: number) => boolean): string {
  const sides = Number(/^1?d(\d+)$/.exec(named)?.[1] ?? 0);
  return sides === 0 ? named : byDigits(sides) ? `d${sides}` : oneDie(sides);
}

function diceFor(ranges: Range[], named: string | undefined): string {
  const ends = ranges.flatMap(({ from, to }) => [from, to]);
  const [lowest, highest] = [Math.min(...ends), Math.max(...ends)];
  if (named) return settled(named, (sides) => String(lowest).length === String(sides).length);
  const digit = Number(DIGIT_DICE.exec(String(highest))?.[1]);
  if (lowest * digit === highest && new RegExp(`^[1-${digit}]+$`).test(ends.join(''))) return `d${highest}`;
  if (lowest <= 0) return `d${highest - lowest + 1}${lowest - 1}`;
  const [up, down] = ['up', 'down'].map((way) => ranges.some(({ open }) => open === way));
  // 6-, 7-9, 10+
  if (up && down && lowest > 2 && highest > 6 && highest <= 12) return '2d6';
  const count = down || lowest > 10 ? 1 : lowest;
  const sides = COMMON_SIDES.find((one) => (up ? one * count >= highest : one * count === highest));
  // Two rows numbered 5 and 20 are a table with gaps, not 5d4.
  if (count > 1 && sides && (count <= 3 || sides === 6)) return `${count}d${sides}`;
  return oneDie(COMMON_SIDES.find((one) => up && one >= highest) ?? highest);
}

export function inOrder(rows: Row[], named: string | undefined): Numbered {
  const dice = named ? settled(named, (sides) => rows.length !== sides) : oneDie(rows.length);
  const outcomes = tableOutcomes(parseTableDice(dice));
  const tooMany = `${dice} can pick among ${outcomes.count} rows, but there are ${rows.length}.`;
  if (rows.length > outcomes.count) refuse(`${tooMany} Change or remove the dice.`);
  return { dice, rows: rows.map((row, at) => ({ ...row, from: outcomes.at(at), to: outcomes.at(at) })) };
}

export function byRange(rows: Row[], named: string | undefined): Numbered {
  // A date shown as a number is its count of days since 1900, far above the rows around it.
  const isDays = ({ label }: Row): boolean => /^[345]\d{4}$/.test(label);
  const small = rows.every((row) => isDays(row) || !(parseInt(row.label) > 1_000));
  const ranges = rows.flatMap((row) => {
    const written = rangesIn(row.label);
    if (DATE.test(row.label) || (small && isDays(row))) fault(row, MADE_A_DATE);
    if (!written[0]) fault(row, 'is not a range. Write it like 4, 3-5 or 6+, or choose other rolls.');
    for (const { from, to } of written) {
      if (from > to) fault(row, `runs backwards. Write it as ${to}-${from}.`);
      if (Math.max(to, -from) > HIGHEST) fault(row, `is past the limit of ${figure(HIGHEST)}.`);
    }
    // `4,5` is one row.
    const unbroken = written.every(({ from }, at) => at === 0 || from - 1 === written[at - 1]?.to);
    const whole = unbroken ? [{ to: 0, ...written.at(-1), from: written[0].from }] : written;
    return whole.map((range) => ({ ...range, ...row }));
  });
  // Markdown numbers a list for you when every item says 1.
  if (!named && ranges.every(({ from, to }) => from === 1 && to === 1)) return inOrder(rows, named);
  const next = Math.max(...ranges.map(({ to }) => to)) + 1;
  // In `1- Wolves`, `2- Rain` the dash is only punctuation.
  const dashed = ranges.filter(({ open, label }) => open === 'down' && !/^[<≤]/.test(label)).length > 1;
  for (const [at, range] of ranges.entries()) {
    if (dashed && range.open === 'down') range.open = undefined;
    // A lone `0` after 9, or `00` after 99, is the highest face.
    const rollsOver = range.to === 0 && 10 ** (range.label.match(/0/g)?.length ?? 0) === next;
    if (rollsOver && !/F|-/.test(named ?? '') && (at > 0 || named)) range.from = range.to = next;
  }
  const dice = diceFor(ranges, named);
  const outcomes = tableOutcomes(parseTableDice(dice));
  const opened = ranges.map(({ from, to, open, ...row }) => ({
    ...row,
    from: open === 'down' ? Math.min(from, outcomes.at(0)) : from,
    to: open === 'up' ? Math.max(to, Math.min(outcomes.at(outcomes.count - 1), HIGHEST)) : to,
  }));
  return { dice, rows: opened };
}

/** Gives each row as many sides of one die as its weight, once the weights are made whole. */
export function byWeight(all: Row[], named: string | undefined, notes: string[]): Numbered {
  const written = all.map(({ label }) => amountIn(label) ?? '');
  const unsure = written.includes('') || written.some((one) => /^\d+$/.test(one));
  const twoWays = unsure && written.every((one) => /^\d*$/.test(one) || TWO_WAYS.test(one));
  const rows = all.flatMap((row) => {
    const digits = amountIn(row.label || '0') ?? fault(row, 'is not a weight. Write it like 3, 0.5 or 25%.');
    if (twoWays && TWO_WAYS.test(digits))
      fault(row, 'can be read two ways. Write 1000, or 1.0 for a decimal.');
    const [weight, total] = [Number(digits.replace(',', '.')), /^(?:total|sum):?$/i.test(row.text)];
    if (weight > 0 && !total) return { ...row, weight };
    notes.push(`Line ${row.line} ${total ? 'is a total' : 'has a weight of 0'}, and was left out.`);
    return [];
  });
  const shareOf = ({ weight }: { weight: number }, scale: number): number => Math.round(weight * scale) || 1;
  const shares = (scale: number): number[] => rows.map((row) => shareOf(row, scale));
  const scales = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].filter((one) => rows[0] && sum(shares(one)) <= HIGHEST);
  const isExact = (scale: number): boolean =>
    rows.every(({ weight }) => Math.abs((Math.round(weight * scale) || 1) - weight * scale) < 1e-6);
  const scale = scales.find(isExact) ?? scales.at(-1);
  if (!scale) refuse(`The weights must be above 0, and add up to at most ${figure(HIGHEST)}.`, 'limit');
  const dice = oneDie(sum(shares(scale)));
  if (!isExact(scale)) notes.push(`The weights were rounded to fit ${dice}.`);
  if (named && settled(named, () => false) !== dice)
    notes.push(`The weights need ${dice}, so ${named} is not used.`);
  let to = 0;
  return {
    dice,
    rows: rows.map((row) => ({ ...row, from: to + 1, to: (to += shareOf(row, scale)) })),
  };
}
