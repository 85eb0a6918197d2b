import * as z from 'zod';
import { sum } from '../arithmetic';
import { rollMany } from '../dice/source';
import { facesThrow, type Throw } from '../dice/throws';
import { isVeiled } from '../game/character';
import { defineEntry } from '../game/entry';
import { mention, mentionSchema } from '../game/mention';
import type { Play } from '../game/play';
import { listed } from '../words';

const rollOffSchema = z.object({
  rolls: z.array(z.object({ who: mentionSchema, faces: z.array(z.int()) })),
});

export type RollOff = z.infer<typeof rollOffSchema>;

export function rollOffThrows({ rolls }: RollOff): Throw[] {
  return rolls.map(({ who, faces }) => facesThrow(6, faces, who));
}

export const rollOffEntry = defineEntry({
  kind: 'turns.roll-off',
  schema: rollOffSchema,
  isRoll: true,
  throws: rollOffThrows,
  text: ({ rolls }) =>
    `A tie for the order, rolled off: ${listed(rolls.map(({ who, faces }) => `${who.name} ${sum(faces)}`))}.`,
});

/** Rolls 2d6 for each character until no two are tied. Returns each one's totals, in the order rolled. */
export function rollOff(play: Play, ids: readonly string[]): Map<string, number[]> {
  if (ids.length < 2) return new Map(ids.map((id) => [id, []]));
  const tied = ids.map((id) => play.character(id));
  // Showing a tie would reveal the total of a secret roll, so only the GM sees such a roll-off.
  const readers = tied.some(isVeiled) ? 'gm' : 'public';
  const rolls = tied.map((one) => ({
    id: one.id,
    who: mention(one),
    faces: rollMany(play.dice(readers, `roll-off for ${one.id}`), 2),
  }));
  play.log(rollOffEntry, { rolls: rolls.map(({ who, faces }) => ({ who, faces })) }, { readers });

  const results = new Map<string, number[]>();
  for (const total of new Set(rolls.map(({ faces }) => sum(faces)))) {
    const level = rolls.filter(({ faces }) => sum(faces) === total).map(({ id }) => id);
    for (const [id, later] of rollOff(play, level)) results.set(id, [total, ...later]);
  }
  return results;
}
