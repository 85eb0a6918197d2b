import * as z from 'zod';
import { mentionSchema } from '../../game/mention';
import { outcomeText, type Outcome } from '../../game/outcome';
import { rollSchema, sidesOf } from '../../game/roll';
import { naturalOf, placeOutcome, sumText, totalOf } from '../../game/total';

const patientSchema = z.object({
  who: mentionSchema,
  traitId: z.string(),
  /** Null where the patient's sheet is secret. */
  trait: z.object({ name: z.string(), item: z.boolean() }).nullable(),
});

export type Patient = z.infer<typeof patientSchema>;

export const quickRollSchema = rollSchema.extend({
  kind: z.enum(['task', 'mend', 'attack', 'order', 'defence']),
  /** Whether a double six or double one can decide it. */
  naturals: z.boolean(),
  result: z.enum(['success', 'tie', 'failure']),
  /** The dice alone decided it. */
  natural: z.boolean(),
  patient: patientSchema.nullable(),
});

export type QuickRoll = z.infer<typeof quickRollSchema>;

/** 1 for a natural 12, -1 for a natural 2. */
function swingOf(natural: number): number {
  return Number(natural === 12) - Number(natural === 2);
}

export function judge(roll: QuickRoll): QuickRoll {
  const { own, opposing, difficulty, naturals } = roll;
  const swing = naturals ? swingOf(naturalOf(own)) - (opposing ? swingOf(naturalOf(opposing)) : 0) : 0;
  // Reaching a target is enough, where an attack must do better than the defence.
  const lead = opposing
    ? totalOf(own) - totalOf(opposing)
    : totalOf(own) >= (difficulty ?? -Infinity)
      ? 1
      : -1;
  const decider = swing || lead;
  return {
    ...roll,
    natural: swing !== 0,
    result: decider === 0 ? 'tie' : decider > 0 ? 'success' : 'failure',
  };
}

/** A natural would give away a concealed side's dice, and a tie its total. */
export function cover(roll: QuickRoll): QuickRoll {
  if (!roll.own.concealed && !roll.opposing?.concealed) return roll;
  return { ...roll, natural: false, result: roll.result === 'tie' ? 'failure' : roll.result };
}

export function tendingText({ who, trait }: Patient): string {
  if (!trait) return `Tending to ${who.name}`;
  return `${trait.item ? 'Repairing' : 'Healing'} ${who.name}’s ${trait.name}`;
}

/** The tone is from the party's point of view, so a foe's failed attack on the party is good. */
export function outcomeOf({ kind, own, result, natural, difficulty }: QuickRoll, onParty = false): Outcome {
  if (kind === 'order') return placeOutcome(own);
  const tone = result === 'tie' ? 'mixed' : (result === 'success') === onParty ? 'bad' : 'good';
  if (kind === 'attack') {
    const title = { success: 'A hit', tie: 'A tie', failure: 'Fended off' }[result];
    return { title, detail: natural ? 'on a natural' : result === 'success' ? '' : 'no harm done', tone };
  }
  const needed = difficulty === null ? '' : `needing ${difficulty}`;
  return {
    title: result === 'success' ? 'Success' : 'Failure',
    detail: natural ? `a natural ${naturalOf(own)}` : needed,
    tone,
  };
}

export function rollText(roll: QuickRoll): string {
  const sides = sidesOf(roll).map(sumText);
  const tending = roll.patient ? `${tendingText(roll.patient)}. ` : '';
  return `${tending}${sides.join('; ')}. ${outcomeText(outcomeOf(roll))}`;
}

export function highlight(roll: QuickRoll): { outcome: Outcome; striking: boolean } | undefined {
  const matters = roll.kind === 'attack' ? roll.natural : roll.kind === 'task' || roll.kind === 'mend';
  const outcome = outcomeOf(roll);
  return matters
    ? { outcome: roll.natural ? outcome : { ...outcome, detail: '' }, striking: roll.natural }
    : undefined;
}
