import * as z from 'zod';
import { spell, workingSchema } from '../../dice/notation/working';
import type { Outcome } from '../../game/outcome';
import { rollSchema } from '../../game/roll';
import { sentence, signed } from '../../words';
import { toneSchema } from './definition';
import { answerSchema, type Answer } from './terms';

const thrownSchema = z.object({
  label: z.string(),
  working: workingSchema,
  /** Null where it is hidden from the reader. */
  total: z.number().nullable(),
  /** What it would give away something hidden by. */
  hidden: z.enum(['total', 'dice']).optional(),
});

const changeSchema = z.object({
  field: z.string(),
  label: z.string(),
  add: z.number(),
  onTarget: z.literal(true).optional(),
});

/** It holds every word that its card shows, so that the card stays as it is when the game changes. */
export const customRollSchema = rollSchema.extend({
  /** Empty for initiative. */
  rollId: z.string(),
  label: z.string(),
  answers: z.array(answerSchema),
  throws: z.array(thrownSchema),
  outcome: z.object({ id: z.string(), title: z.string(), detail: z.string(), tone: toneSchema }),
  costs: z.array(changeSchema),
  effects: z.array(changeSchema),
  /** Some throws are kept from the roller. Their dice are the opposing side's. */
  hiddenDice: z.literal(true).optional(),
  /** A player typed its faces without knowing what they were up against, so the table threw its effects' dice. */
  typedBlind: z.literal(true).optional(),
});

export type CustomRoll = z.infer<typeof customRollSchema>;
export type Thrown = z.infer<typeof thrownSchema>;
export type FieldChange = z.infer<typeof changeSchema>;

export function isInitiative({ rollId }: CustomRoll): boolean {
  return rollId === '';
}

/** With `onParty`, the roll is a foe's against the party, so what is good for the roller is bad news. */
export function outcomeOf(roll: CustomRoll, onParty = false): Outcome {
  const { title, detail, tone: own } = roll.outcome;
  const tone = !onParty ? own : own === 'good' ? 'bad' : own === 'bad' ? 'good' : own;
  const total = isInitiative(roll) ? roll.throws[0]?.total : undefined;
  return { title: typeof total === 'number' ? `Acts on ${total}` : title, detail, tone };
}

function coverThrown(thrown: Thrown): Thrown[] {
  if (thrown.hidden !== 'total') return thrown.hidden ? [] : [thrown];
  // Which dice counted, or their order, could tell what they were measured against.
  const working = thrown.working.flatMap((part) =>
    typeof part === 'string'
      ? []
      : { sides: part.sides, faces: part.faces, ...(part.fate && { fate: part.fate }) },
  );
  return working.length > 0 ? [{ ...thrown, working, total: null }] : [];
}

export function cover(roll: CustomRoll): CustomRoll {
  const { own, opposing, answers, throws, hiddenDice } = roll;
  return {
    ...roll,
    opposing: opposing?.concealed && !hiddenDice ? { ...opposing, diceless: true } : opposing,
    effects: [],
    ...(own.concealed
      ? { answers: [], throws: [], costs: [] }
      : { answers: answers.filter(({ hidden }) => !hidden), throws: throws.flatMap(coverThrown) }),
  };
}

export function answerText({ label, value, picked }: Answer): string {
  return `${picked ?? label} ${value}`;
}

export function changeText({ label, add }: FieldChange): string {
  return `${label} ${signed(add)}`;
}

export function rollText(roll: CustomRoll): string {
  const { own, opposing, label, answers, throws, costs } = roll;
  const { title, detail } = outcomeOf(roll);
  const target =
    opposing && (opposing.who.characterId ?? opposing.who.veil) ? ` on ${opposing.who.name}` : '';
  const given = [
    ...answers.filter(({ value, picked }) => picked ?? value !== 0).map(answerText),
    ...costs.map(changeText),
  ].join(', ');
  const sums = throws
    .map(({ label: name, working, total }) =>
      `${name} ${spell(working)}${total === null ? '' : ` = ${total}`}`.trim(),
    )
    .join('; ');
  const rolled = `${own.who.name} rolled ${label}${target}${own.concealed ? ' in secret' : ''}`;
  return [`${rolled}${given && ` (${given})`}${sums && `: ${sums}`}`, title, detail]
    .filter(Boolean)
    .map(sentence)
    .join(' ');
}
