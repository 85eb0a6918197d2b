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

/** Text in straight or curly quotes. A quote straight after a letter or digit is inches, and opens nothing. */
export const QUOTED = /(?<![\p{L}\p{N}\\])(?:"(?:[^"\\\r\n]|\\.)*"|“[^“”\r\n]*”)/gu;

const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n' };

export function quote(text: string): string {
  const escaped = text.replace(
    /["\\\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (character) => ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `"${escaped}"`;
}

/** A backslash that escapes nothing is kept, as someone typed it on purpose. */
export function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/\\(["\\n]|u[\da-fA-F]{4})/g, (_, escape: string) => {
    if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16));
    return escape === 'n' ? '\n' : escape;
  });
}
