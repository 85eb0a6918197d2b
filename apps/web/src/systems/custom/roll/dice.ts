import type { Side, Working } from '@offcuff/rules';
import type { CustomRoll } from '@offcuff/rules/custom/outcome';
import type { Tally } from '../../view';

/** With a letter for each part of a sum: a sign, perhaps a factor, and a labelled zero that nothing more is done to. */
const ADDED_ZERO = /[+−](?:n×)?0l(?=[+−),]|$)/g;

function letterFor(part: Working[number]): string {
  if (typeof part !== 'string') return 'd';
  if (part.startsWith('[')) return 'l';
  return /^[1-9]\d*$/.test(part) ? 'n' : part.length === 1 ? part : '?';
}

/** A sum without its labelled zeros, such as a bonus that nobody claimed. */
export function withoutZeros(working: Working): Working {
  const letters = working
    .map(letterFor)
    .join('')
    .replace(ADDED_ZERO, (found) => '_'.repeat(found.length));
  return working.filter((_part, at) => letters[at] !== '_');
}

/** The throws that are kept from the roller are the opposing side's. Those of its effects are in the consequences. */
export function tally(side: Side, { own, throws, effects }: CustomRoll): Tally {
  const its = throws.filter(({ hidden }) => (hidden === 'dice') !== (side === own));
  const totals = its.flatMap(({ label, total }) =>
    total === null || effects.some((effect) => effect.label === label) ? [] : `${label} ${total}`.trim(),
  );
  return {
    score: totals.join(', '),
    counts: [],
    working: its.flatMap(({ working }) => withoutZeros(working)),
  };
}
