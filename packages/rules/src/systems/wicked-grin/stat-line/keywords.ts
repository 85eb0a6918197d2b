export type Count = 'luckyShots' | 'questingDice' | 'reserve';

const COUNTS: readonly (readonly [Count, RegExp])[] = [
  ['luckyShots', /^lucky[ -]*shots?$/i],
  ['questingDice', /^quest(?:ing)?[ -]*di(?:c?e)$/i],
  ['reserve', /^(?:reserved?|unspent) +di(?:c?e)$/i],
];

/** These could as well be traits, so they are counts only before a square bracket. */
const RESERVE = /^(?:reserved?|blank +slate)$/i;

/** A word that says what follows its colon. */
export const LABEL = /(traits?|sidekicks?|pets?|quest|pronouns) *:/iy;

/** In a bracket after a rating, where it is no specialty. */
export const SIDEKICK = /^(?:sidekick|pet)$/i;

/** Any other bracket after a name, such as "(the Bold)", is part of the name. */
export const PRONOUNS = /\/|^(?:he|she|they|it|any|all|none)$|\bpronouns$/i;

export function countNamed(words: string, square: boolean): Count | undefined {
  if (square && RESERVE.test(words)) return 'reserve';
  return COUNTS.find(([, pattern]) => pattern.test(words))?.[0];
}
