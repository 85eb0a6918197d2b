import type { Plan } from '../creation';
import { PRONOUNS, SIDEKICK, countNamed, quote } from './grammar';
import type { StatLine } from './read';

/** Words and the punctuation inside them, none of which the reader takes for grammar or Markdown. */
const WORD = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[-'’/.][\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*['’!?]?`;
const PLAIN = new RegExp(String.raw`^${WORD}(?:(?:(?<=\p{L})[,.]| &)? ${WORD})*$`, 'u');
/** Plain words that would still be misread: as a list's last "and", a number of dice or a count. */
const MISLEADING = /^and |^\p{Nd}[\p{Nd}.,/ ]*(?:d6?|dice|die)?$|^(?:lucky|quest|reserve|unspent).*\p{Nd}/iu;

function field(text: string): string {
  // The reader takes full-width letters for plain ones when it looks for keywords.
  const narrow = text.normalize('NFKC');
  const misread = MISLEADING.test(narrow) || SIDEKICK.test(narrow) || /^(?:character )?name$/i.test(narrow);
  return PLAIN.test(text) && !misread && !countNamed(narrow, false) ? text : quote(text);
}

function bracket(text: string | undefined): string {
  return text ? ` (${field(text)})` : '';
}

function extras({ sidekicks, luckyShots, quest, questingDice, reserve }: Plan): string[] {
  return [
    ...sidekicks.map(({ name, rating }) => `Sidekick: ${field(name)} (${rating})`),
    ...(luckyShots > 0 ? [`Lucky Shots [${luckyShots}]`] : []),
    ...(questingDice > 0 || quest ? [`Questing Dice [${questingDice}]${bracket(quest)}`] : []),
    ...(reserve > 0 ? [`Reserved Dice [${reserve}]`] : []),
  ];
}

/** WG-2. One line, which `readStatLine` turns back into exactly this. */
export function writeStatLine({ name, pronouns, plan }: StatLine): string {
  const traits = plan.traits.map(
    (trait) => `${field(trait.name)} (${trait.rating})${bracket(trait.specialty)}`,
  );
  const items = [...traits, ...extras(plan)];
  if (items.length === 1 && plan.traits[0]?.name === name && !pronouns) return items.join('');
  const aside = !pronouns || PRONOUNS.test(pronouns) ? bracket(pronouns) : ` (${quote(pronouns)})`;
  return `${field(name)}${aside}: ${items.join(', ')}`.trimEnd();
}
