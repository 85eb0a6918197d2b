import type { Working } from '@offcuff/rules';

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
