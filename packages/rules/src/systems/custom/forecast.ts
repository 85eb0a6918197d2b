import { sum } from '../../arithmetic';
import { constantOf } from '../../dice/notation/arithmetic';
import { realDice, type Dice, type Term } from '../../dice/notation/formula';
import { signed } from '../../words';
import type { Secret } from './compile-roll';
import { filled, parseFilled } from './dice-formula';
import { holds, namesIn } from './expression';
import type { Situation } from './resolve';

/** The dice that a roller will throw, as far as that is known beforehand. */
export interface Forecast {
  /** In the order that they are thrown. */
  dice: { sides: number; fate: boolean }[];
  /** The same dice by the handful, such as "2d6". */
  handfuls: string[];
  /** The first throw in short, such as "2d6 + 1". */
  label: string;
  /** How they fall may call for more, such as damage. */
  more: boolean;
}

function diceIn(term: Term): Dice[] {
  if (term.kind === 'dice') return [...diceIn(term.count), term];
  if (term.kind === 'operation') return [term.left, term.right].flatMap(diceIn);
  if (term.kind === 'number') return [];
  return ('terms' in term ? term.terms : [term.term]).flatMap(diceIn);
}

/** What is added to the dice. It is NaN unless the term is a plain sum. */
function bonusIn(term: Term): number {
  if (term.kind === 'dice') return 0;
  if (term.kind !== 'operation' || !'+-'.includes(term.operator)) return constantOf(term) ?? NaN;
  return term.operator === '+'
    ? sum([term.left, term.right].map(bonusIn))
    : bonusIn(term.left) - (constantOf(term.right) ?? NaN);
}

/** `secrets` are what the roller is kept from, for which the situation holds only stand-ins. */
export function forecast({ roll, values }: Situation, secrets: readonly Secret[]): Forecast {
  const tells = (some: Secret[]): boolean => some.some((secret) => secrets.includes(secret));
  const more = roll.diceTell.includes('outcome') && !tells(roll.outcomeTells);
  const known: Forecast = { dice: [], handfuls: [], label: '', more };
  const thrown = new Set<string>();

  for (const { id, variants, diceTell, totalTells } of roll.throws) {
    const deciding = variants.flatMap(({ when, formula }) => [...namesIn(when), ...formula.deciding]);
    const waits = deciding.some((name) => thrown.has(name));
    thrown.add(id);
    if (tells(diceTell)) continue;
    if (waits) return { ...known, more: true };
    const formula = variants.find(({ when }) => holds(when, { values }))?.formula;
    if (!formula) continue;

    const { term } = parseFilled(filled(formula, values), roll.label);
    const handfuls = diceIn(term).map(({ count, sides, rerolls, explosion }) => {
      const [times, each] = [constantOf(count), realDice(sides)];
      known.more ||= times === undefined || rerolls.length > 0 || explosion !== undefined;
      const die = { sides: each.sides, fate: sides === 'fate' };
      known.dice.push(...Array.from({ length: (times ?? 0) * each.count }, () => die));
      return `${times ?? '?'}${die.fate ? 'dF' : typeof sides === 'number' ? `d${sides}` : sides}`;
    });
    known.handfuls.push(...handfuls);
    const bonus = thrown.size > 1 || tells(totalTells) ? 0 : bonusIn(term);
    known.label ||= handfuls.join(' + ') + (bonus && handfuls.length > 0 ? ` ${signed(bonus)}` : '');
  }
  return known;
}
