import { LIMITS, defineCommand, nameField, parseFormula, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { savedRollsId, type SavedRolls } from '../../core/table';

function ownRolls(play: TablePlay): SavedRolls {
  const id = savedRollsId(play.actor.seatId);
  return play.records.find('saved-rolls', id) ?? { id, type: 'saved-rolls', rolls: [] };
}

export const saveRoll = defineCommand({
  type: 'savedRoll.save',
  summary: 'Keep a formula under a name, for your own seat. It replaces one of the same name.',
  who: 'seated',
  input: z.object({ name: nameField(), formula: z.string().trim() }),
  run(play: TablePlay, { name, formula }) {
    parseFormula(formula);
    const saved = ownRolls(play);
    const place = saved.rolls.findIndex((roll) => roll.name === name);
    if (place < 0 && saved.rolls.length >= LIMITS.savedRolls)
      refuse(`A seat can save at most ${LIMITS.savedRolls} rolls. Delete one first.`, 'limit');
    const roll = { name, formula };
    play.records.put({ ...saved, rolls: place < 0 ? [...saved.rolls, roll] : saved.rolls.with(place, roll) });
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
    play.records.put({ ...saved, rolls });
  },
});
