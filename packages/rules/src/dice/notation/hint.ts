import { attempt } from '../../refusal';
import { parseFormula } from './parse';

const ADVANTAGE = /(?<!\p{L})(?:(dis)?adv(?:antage)?|(dis)(?! *\p{L}))(?!\p{L})/iu;
const CHOOSES = /[\d%}] *(?:k[hl]?|d[hl])(?!\p{L})|d\d+d\d|(?:max|min) *\(/iu;

/** Other tools act on this word, and here it would only be a comment. */
function advantageHint(typed: string): string | undefined {
  const [word, before, alone] = ADVANTAGE.exec(typed) ?? [];
  if (word === undefined || CHOOSES.test(typed)) return undefined;
  const fix =
    (before ?? alone)
      ? 'For disadvantage, keep the lowest, as in 2d20kl1'
      : 'For advantage, keep the highest, as in 2d20kh1';
  return `“${word}” does not change the dice. ${fix}.`;
}

/** Advice on whatever another tool would read differently. */
export function hintFor(typed: string): string | undefined {
  const hints = attempt(() => parseFormula(typed)).value?.hints ?? [];
  return [advantageHint(typed), ...hints].filter(Boolean).join(' ') || undefined;
}
