import {
  LIMITS,
  attempt,
  controls,
  defineCommand,
  nameField,
  parseFormula,
  refuse,
  textField,
  usesNames,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { defineRecord, pick, storedNameField } from '../../core/record';
import { withNumbersOf } from './named-numbers';

function savedRollsId(seatId: string): string {
  return `saved-rolls:${seatId}`;
}

/** One seat's named formulas. */
export const savedRollsRecord = defineRecord({
  type: 'saved-rolls',
  schema: z.object({
    id: z.string(),
    type: z.literal('saved-rolls'),
    rolls: z
      .array(z.object({ name: storedNameField, formula: textField('A formula', LIMITS.message) }))
      .max(LIMITS.savedRolls),
  }),
  project: (saved, { seatId }) =>
    seatId !== null && saved.id === savedRollsId(seatId) ? pick(saved, 'rolls') : null,
  references: ({ id }) => ({ partOf: [id.slice(savedRollsId('').length)] }),
});

function ownRolls(play: TablePlay): z.infer<typeof savedRollsRecord.schema> {
  const id = savedRollsId(play.actor.seatId);
  return play.records.find(savedRollsRecord, id) ?? { id, type: 'saved-rolls', rolls: [] };
}

/** One with @names is saved with them, so it needs some character of the seat's to have them. */
function requireRollable(play: TablePlay, formula: string): void {
  if (!usesNames(formula)) {
    parseFormula(formula);
    return;
  }
  const tries = play
    .characters()
    .filter((character) => controls(play.actor, character))
    .map((character) => attempt(() => parseFormula(withNumbersOf(play, character, formula))));
  if (tries.every(({ refusal }) => refusal))
    refuse(
      tries[0]?.refusal?.message ?? 'An @name is a number on a sheet, and you have no character.',
      'invalid',
    );
}

export const saveRoll = defineCommand({
  type: 'savedRoll.save',
  summary: 'Keep a formula under a name, for your own seat. It replaces one of the same name.',
  who: 'seated',
  input: z.object({ name: nameField(), formula: z.string().trim() }),
  run(play: TablePlay, { name, formula }) {
    requireRollable(play, formula);
    const saved = ownRolls(play);
    const place = saved.rolls.findIndex((roll) => roll.name === name);
    if (place < 0 && saved.rolls.length >= LIMITS.savedRolls)
      refuse(`A seat can save at most ${LIMITS.savedRolls} rolls. Delete one first.`, 'limit');
    const roll = { name, formula };
    play.records.put(savedRollsRecord, {
      ...saved,
      rolls: place < 0 ? [...saved.rolls, roll] : saved.rolls.with(place, roll),
    });
  },
});

export const deleteSavedRoll = defineCommand({
  type: 'savedRoll.delete',
  summary: 'Delete one of your saved rolls.',
  who: 'seated',
  input: z.object({ name: nameField() }),
  run(play: TablePlay, { name }) {
    const saved = ownRolls(play);
    const rolls = saved.rolls.filter((roll) => roll.name !== name);
    if (rolls.length === saved.rolls.length) refuse(`You have no saved roll called ${name}.`, 'not-found');
    play.records.put(savedRollsRecord, { ...saved, rolls });
  },
});
