import * as z from 'zod';
import { clamp } from '../../arithmetic';
import { idField, phraseField } from '../../fields';
import { refuse } from '../../refusal';
import { figure, listed } from '../../words';
import type { Rules } from './compile';
import type { RollRules } from './compile-roll';
import type { Ask } from './definition';
import {
  MOST_GIVEN,
  itemsIn,
  numberIn,
  rangeOf,
  valueIn,
  valuesField,
  wholeSchema,
  type Values,
} from './values';

/** By question: a number, a field's id, or a list's id, a dot and the id of a thing in it. */
const givenField = valuesField(
  z.union([wholeSchema, z.string().max(130)], 'Answer with a whole number or an id.'),
  MOST_GIVEN,
);

export const choiceSchema = z.object({ roll: z.string().max(64), values: givenField.default({}) });

export const termsSchema = z.object({
  /** The roll that the GM has called for. */
  roll: idField().optional(),
  /** Its label, which the table fills in. */
  label: phraseField('A label').optional(),
  /** The answers to the questions marked `gm`, which outrank the roller's. Null where they are hidden from the reader. */
  values: givenField.nullable().optional(),
  targetId: idField().optional(),
  /** A roll for a place in the order of turns. */
  initiative: z.literal(true).optional(),
});

export const answerSchema = z.object({
  id: z.string(),
  label: z.string(),
  value: z.number(),
  /** The label of the field or the thing that was picked. */
  picked: z.string().optional(),
  hidden: z.literal(true).optional(),
});

export type Choice = z.infer<typeof choiceSchema>;
export type Terms = z.infer<typeof termsSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Given = Choice['values'];

export interface Candidate {
  /** What answers the question with it. */
  id: string;
  label: string;
  value: number;
}

export function rollOf({ rolls, initiative }: Rules, choice: Choice, terms: Terms): RollRules {
  if (terms.initiative) return initiative ?? refuse('This game has no roll for initiative.');
  if (rolls.size === 0)
    refuse('This game has no rolls of its own yet. Roll dice in the chat, or add a roll to the game.');
  return rolls.get(choice.roll) ?? refuse(`This game has no roll “${choice.roll}”.`, 'invalid');
}

/** What a character can pick among. A list's own id stands for nothing in it. */
export function candidatesFor(rules: Rules, values: Values, { among = [] }: Ask): Candidate[] {
  return among.flatMap((id): Candidate[] => {
    const { type, label } = rules.fields.get(id) ?? { label: id };
    if (type !== 'list') return [{ id, label, value: numberIn(rules, values, id) }];
    const items = itemsIn(values, id).map((item) => ({
      id: `${id}.${item.id}`,
      label: item.name,
      value: item.rating ?? 0,
    }));
    return [...items, { id, label: `None of ${label}`, value: 0 }];
  });
}

export function startingAnswer(ask: Ask): Given[string] {
  return ask.start ?? ask.among?.[0] ?? clamp(0, ...rangeOf(ask));
}

function answerTo(rules: Rules, values: Values, ask: Ask, given = startingAnswer(ask)): Answer {
  const { id, label } = ask;
  if (ask.among) {
    const candidates = candidatesFor(rules, values, ask);
    const picked =
      candidates.find((one) => one.id === given) ??
      refuse(
        `For ${label}, pick one of ${listed(candidates.slice(0, 10).map((one) => one.label))}.`,
        'invalid',
      );
    return { id, label, value: picked.value, picked: picked.label };
  }
  const [lowest, highest] = rangeOf(ask);
  if (typeof given !== 'number' || given < lowest || given > highest)
    refuse(`${label} must be a whole number from ${figure(lowest)} to ${figure(highest)}.`, 'invalid');
  return { id, label, value: given };
}

/** An answer to each of a roll's questions, for a character with these values. */
export function answersTo(
  rules: Rules,
  roll: RollRules,
  values: Values,
  choice: Choice,
  terms: Terms,
): Answer[] {
  const stray = Object.keys({ ...choice.values, ...terms.values }).find(
    (key) => !roll.asks.some(({ id }) => id === key),
  );
  if (stray !== undefined) refuse(`${roll.label} does not ask for “${stray.slice(0, 64)}”.`, 'invalid');
  return roll.asks.map((ask) =>
    answerTo(rules, values, ask, valueIn(terms.values, ask.id) ?? valueIn(choice.values, ask.id)),
  );
}

/** Moves the name of a roll and all that the GM sets into its terms, where it can be hidden and cannot be changed. */
export function withWholeTerms(
  { rolls }: Rules,
  choice: Choice | null,
  { label: _label, ...terms }: Terms,
): { choice: Choice | null; terms: Terms } {
  const roll = rolls.get(choice?.roll ?? terms.roll ?? '');
  if (!roll) return { choice, terms };
  const set = roll.asks
    .filter(({ gm }) => gm)
    .map(
      (ask) =>
        [
          ask.id,
          valueIn(terms.values, ask.id) ?? valueIn(choice?.values, ask.id) ?? startingAnswer(ask),
        ] as const,
    );
  const own = Object.entries(choice?.values ?? {}).filter(([key]) => !set.some(([id]) => id === key));
  return {
    choice: choice && { ...choice, values: Object.fromEntries(own) },
    terms: {
      ...terms,
      roll: roll.id,
      label: roll.label,
      values: { ...terms.values, ...Object.fromEntries(set) },
    },
  };
}
