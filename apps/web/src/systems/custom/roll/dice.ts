import type { Side, Working } from '@offcuff/rules';
import type { CustomRoll } from '@offcuff/rules/custom/outcome';
import type { Tally } from '../../view';

function isOneOf(part: Working[number] | undefined, texts: string): boolean {
  return typeof part === 'string' && texts.includes(part);
}

/** A sum without its labelled zeros, such as a bonus that nobody claimed. */
export function withoutZeros(working: Working): Working {
  const startsZero = (at: number): boolean => {
    const [sign, value, label, next = '+'] = working.slice(at, at + 4);
    const isLabelled = typeof label === 'string' && label.startsWith('[');
    return at >= 0 && isOneOf(sign, '+−') && value === '0' && isLabelled && isOneOf(next, '+−),');
  };
  return working.filter((_part, at) => ![at, at - 1, at - 2].some(startsZero));
}

/** The throws that are kept from the roller are the opposing side's. Those of its effects are in the consequences. */
export function tally(side: Side, { own, throws, effects }: CustomRoll): Tally {
  const its = throws.filter(({ hidden }) => (hidden === 'dice') !== (side === own));
  const totals = its.flatMap(({ label, total }) =>
    total === null || effects.some((effect) => effect.label === label) ? [] : `${label} ${total}`.trim(),
  );
  return { score: totals.join(', '), counts: [], working: its.flatMap(({ working }) => withoutZeros(working)) };
}
