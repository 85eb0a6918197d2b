import {
  facesOf,
  possibleExplosion,
  realDice,
  type Dice,
  type Explosion,
  type Range,
  type Scoring,
} from './formula';
import type { Scanner } from './scanner';

const SIGN = '(?:>=|<=|[><=≥≤])';
const COMPARISON = `(?: *${SIGN} *-?)?\\d+`;
const MODIFIER = `(?:m(?:in|ax)\\d+|s[ad]?(?!\\p{L})|[kd][hl]?\\d*|(?:![!po]?|xo?)(?:${COMPARISON})?|(?:r[ro]?|f)${COMPARISON}|${SIGN} *-?\\d+)`;
/** A run of modifiers that does not turn out to be the start of a word. Bounded, so that it cannot backtrack for long. */
const RUN = new RegExp(`${MODIFIER}{1,8}(?![\\d.])(?:(?<!\\p{L})|(?!\\p{L}))`, 'uy');
/** After a space, a lone letter or "d4" is more likely a word or another term. */
const SPACED = /[!<>=≥≤]|[kd][hl]|k\d|m(in|ax)\d|(r[ro]?|xo?|f)[\d<>=]/y;
const EXPLOSIONS: Record<string, Explosion['style']> = {
  '!': 'again',
  x: 'again',
  xo: 'once',
  '!o': 'once',
  '!!': 'compound',
  '!p': 'penetrate',
};

export function comparison(scanner: Scanner): Range {
  const sign = scanner.take(/>=|<=|[><=≥≤]/y)?.[0];
  const value = Number(scanner.take(/-?\d+/y)?.[0] ?? scanner.fail('Put a number here'));
  // Strict, and a hair's breadth so that it also holds for a group's fractional totals.
  const gap = sign === '>' || sign === '<' ? 1e-6 : 0;
  if (gap > 0) {
    const side = sign === '>' ? 'more' : 'less';
    scanner.hints.add(
      `Here ${sign}${value} leaves out ${value}. Roll20 reads it as “${value} or ${side}”: for that, write ${sign}=${value}.`,
    );
  }
  if (sign === '>' || sign === '>=' || sign === '≥') return { from: value + gap, to: Infinity };
  return { from: sign === undefined || sign === '=' ? value : -Infinity, to: value - gap };
}

function hasComparison(scanner: Scanner, end: number): boolean {
  return scanner.at < end && scanner.peek(/[\d<>=≥≤]/y) !== null;
}

function scoringModifier(scanner: Scanner, scoring: Scoring): boolean {
  const start = scanner.at;
  const selection = scanner.take(/([kd])([hl]?)(\d*)/y);
  if (selection) {
    const [, verb, end, count] = selection;
    scoring.selections.push({
      keep: verb === 'k',
      highest: end ? end === 'h' : verb === 'k',
      count: count ? Number(count) : 1,
    });
  } else if (scanner.take(/f/y)) {
    if (!scoring.successes || scoring.failures)
      scanner.fail('Failures come once, after what counts, as in 6d10>=6f1', start);
    scoring.failures = comparison(scanner);
  } else if (scanner.peek(/[<>=≥≤]/y)) {
    if (scoring.successes) scanner.fail('Only one comparison can be counted');
    scoring.successes = comparison(scanner);
  } else {
    return false;
  }
  return true;
}

function dieModifier(scanner: Scanner, dice: Dice, end: number): void {
  const start = scanner.at;
  const name =
    scanner.take(/m(in|ax)|s[ad]?|r[ro]?|![!po]?|xo?/y)?.[0] ?? scanner.fail('That modifier is not known');
  const style = EXPLOSIONS[name];
  if (realDice(dice.sides).count > 1)
    scanner.fail(`A ${dice.sides} can only be kept, dropped or counted`, start);
  if (style) {
    if (dice.explosion) scanner.fail('Dice can explode in only one way', start);
    const { to: top } = facesOf(dice.sides);
    const on = hasComparison(scanner, end) ? comparison(scanner) : { from: top, to: top };
    dice.explosion = { style, on };
    if (!possibleExplosion(dice)) scanner.hints.add('No face matches, so these dice can never explode.');
  } else if (name.startsWith('r')) {
    dice.rerolls.push({ on: comparison(scanner), once: name === 'ro' });
    if (name === 'r')
      scanner.hints.add(
        'Here r rerolls for as long as the die matches. Foundry rerolls once: for that, write ro.',
      );
  } else if (name.startsWith('s')) {
    dice.sorted = name === 'sd' ? 'falling' : 'rising';
  } else {
    dice[name === 'min' ? 'least' : 'most'] = comparison(scanner).from;
  }
}

function refuseAmbiguous(scanner: Scanner): void {
  const times = scanner.peek(/x *(\d+)/y)?.[1];
  if (times)
    scanner.fail(
      `x${times} means different things elsewhere. Write *${times} to multiply, or !${times} to explode on ${times}`,
    );
  if (scanner.peek(/c[sf] *(?:[\d<>=]|$)/y)) {
    scanner.fail(
      'cs and cf count dice in some tools and mark criticals in others. To count, write only the comparison, as in 5d6>=5',
    );
  }
}

/** Reads what follows dice or a group, up to the first thing that is not a modifier. */
export function readModifiers(scanner: Scanner, pool: Dice | Scoring): void {
  for (;;) {
    refuseAmbiguous(scanner);
    const run = scanner.peek(RUN)?.[0];
    if (run === undefined || (scanner.afterSpace && !scanner.peek(SPACED))) return;
    const end = scanner.at + run.length;
    while (scanner.at < end) {
      refuseAmbiguous(scanner);
      if (scoringModifier(scanner, pool)) continue;
      if (!('sides' in pool)) scanner.fail('A group can only be kept, dropped or counted');
      dieModifier(scanner, pool, end);
    }
  }
}

function covers(ranges: readonly Range[], faces: Range): boolean {
  let next = faces.from;
  for (const { from, to } of ranges.toSorted((left, right) => (left.from < right.from ? -1 : 1))) {
    if (from <= next) next = Math.max(next, Math.floor(to) + 1);
  }
  return next > faces.to;
}

/** Why a roll of these dice could never end, if it could not. */
export function endlessness({ sides, rerolls, explosion }: Dice): string | undefined {
  const rerolled = rerolls.filter(({ once }) => !once).map(({ on }) => on);
  if (covers(rerolled, facesOf(sides)))
    return 'Every face is rerolled, so this would never end. Use ro to reroll once';
  const endless =
    explosion && explosion.style !== 'once' && covers([...rerolled, explosion.on], facesOf(sides));
  return endless ? 'Every face explodes, so this would never end. Use xo to explode once' : undefined;
}
