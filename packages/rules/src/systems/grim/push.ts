import * as z from 'zod';
import type { DiceSource } from '../../dice/source';
import { idField, listField } from '../../fields';
import { defineCommand } from '../../game/command';
import { naturalOf } from '../../game/total';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import type { GrimPlay } from './game';
import { requireAlive } from './living';
import { judge, throwWithEdge, type GrimRoll } from './outcome';
import { MOST_POINTS, type Sheet } from './sheet';

function secondTry(play: GrimPlay, first: GrimRoll, dice: DiceSource): GrimRoll {
  const character = requireAlive(play.character(first.own.who.characterId ?? ''));
  if (first.pushedFrom !== null) refuse('A roll can be pushed only once.');
  if (first.success) refuse('Only a failed roll can be pushed.');
  if (character.side !== 'party') refuse('Foes never push.');
  if (character.lastRoll !== first.id)
    refuse(`It is too late to push this: ${character.name} has rolled again, rested or let it stand.`);
  play.edit(character.id, (sheet) => (sheet.lastRoll = null));
  const own = { who: first.own.who, modifiers: first.own.modifiers, ...throwWithEdge(dice, first.edge) };
  return judge({ ...first, id: play.newId(), own, pushedFrom: naturalOf(first.own) });
}

/** By amounts and not by values, so that harm or relief that came in between stands. */
function refund(sheet: Sheet, before: Sheet, after: Sheet): void {
  sheet.strain = Math.max(0, sheet.strain - (after.strain - before.strain));
  sheet.temporary = Math.min(MOST_POINTS, sheet.temporary + before.temporary - after.temporary);
  sheet.traumas = sheet.traumas.filter(({ id }) => byId(before.traumas, id) ?? !byId(after.traumas, id));
}

export const push = defineCommand({
  type: 'grim.push',
  summary: 'Try a failed roll again, at a price, taking back what the failure cost.',
  who: 'seated',
  undo: 'action',
  input: z.object({
    entryId: idField(),
    faces: listField('faces', z.int('A face is a whole number.')).optional(),
  }),
  run(play: GrimPlay, { faces }) {
    play.reroll({ again: (first, dice) => secondTry(play, first, dice), refund }, faces);
  },
});
