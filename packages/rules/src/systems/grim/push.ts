import * as z from 'zod';
import { idField, listField } from '../../fields';
import { defineCommand } from '../../game/command';
import { naturalOf } from '../../game/total';
import { refuse } from '../../refusal';
import type { GrimPlay } from './game';
import { requireAlive } from './living';
import { judge, throwWithEdge } from './outcome';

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
    play.reroll((first, dice) => {
      const character = requireAlive(play.character(first.own.who.characterId ?? ''));
      if (first.pushedFrom !== null) refuse('A roll can be pushed only once.');
      if (first.success) refuse('Only a failed roll can be pushed.');
      if (character.side !== 'party') refuse('Foes never push.');
      if (character.lastRoll !== first.id)
        refuse(`${character.name} has rolled since, so it is too late to push this.`);
      play.edit(character.id, (sheet) => (sheet.lastRoll = null));
      const own = { who: first.own.who, modifiers: first.own.modifiers, ...throwWithEdge(dice, first.edge) };
      return judge({ ...first, id: play.newId(), own, pushedFrom: naturalOf(first.own) });
    }, faces);
  },
});
