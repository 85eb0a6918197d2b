import * as z from 'zod';
import { LIMITS } from '../../limits';
import { attempt, refuse } from '../../refusal';
import { figure } from '../../words';
import type { DiceSource } from '../source';
import { parseFormula, splitFormula } from './parse';
import { formulaResultSchema, rollFormula } from './roll';

export const inlineRollSchema = formulaResultSchema.extend({ formula: z.string() });

export type InlineRoll = z.infer<typeof inlineRollSchema>;

/** As a reader is shown it: `formula` is only the dice, and any comment or {braced words} are its label. */
export type LabelledRoll = InlineRoll & { label: string };

/** Double brackets with a digit or dice in them, so that [[The Old Mill]] stays text. A {label} may follow. */
const INLINE = /\[\[(?=[^[\]]*(?:[\d０-９]|\bd[%f]))((?:[^[\]]|\[[^[\]]*\])+)\]\](?:\{([^{}[\]\n]*)\})?/giu;

export function inlineFormulas(message: string): string[] {
  return Array.from(message.matchAll(INLINE), ([, typed = '']) => typed);
}

/** Rolls each [[formula]] in a sentence, as `fill` writes it out. All are read before any die is drawn. */
export function rollInline(
  message: string,
  source: DiceSource,
  fill = (typed: string): string => typed,
): InlineRoll[] {
  const read = Array.from(message.matchAll(INLINE), ([whole, typed = '']) => {
    const { value, refusal } = attempt(() => {
      const formula = fill(typed);
      return { formula: formula.trim(), parsed: parseFormula(formula) };
    });
    return value ?? refuse(`In ${whole.slice(0, 40)}: ${refusal.message}`, refusal.code);
  });
  let drawn = 0;
  const { dice } = LIMITS.formula;
  const roll = (sides: number): number =>
    ++drawn > dice ? refuse(`A message can roll at most ${figure(dice)} dice.`, 'limit') : source.roll(sides);
  return read.map(({ formula, parsed }) => ({ formula, ...rollFormula(parsed, { roll }) }));
}

/** Puts something in place of each [[formula]] in a sentence. */
export function withTotals(
  message: string,
  rolls: readonly InlineRoll[],
  show: (roll: LabelledRoll) => string,
): string {
  let index = 0;
  return message.replace(INLINE, (whole, _typed, braced: string | undefined) => {
    const roll = rolls[index++];
    if (!roll) return whole;
    const { sum, target, comment } = splitFormula(roll.formula);
    const label = [comment.replace(/^\s*(?:#|\/\/)/, ''), braced ?? ''].join(' ').trim();
    return show({ ...roll, formula: sum + target, label });
  });
}
