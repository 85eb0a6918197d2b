import {
  defineCommand,
  nameField,
  phraseField,
  refuse,
  type Character,
  type GameSystem,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';

export const createCharacter = ({ characters }: GameSystem) =>
  defineCommand({
    type: 'character.create',
    summary: 'Make a character from a plan, whose shape is the game’s.',
    who: 'seated',
    undo: 'action',
    input: z.object({
      name: nameField(),
      pronouns: phraseField('Pronouns').default(''),
      plan: characters.plan,
    }),
    run(play: TablePlay, { name, pronouns, plan }) {
      const problems = characters.problems(plan, play.options);
      if (problems.length > 0) refuse(problems.join(' '));
      const character: Character = {
        id: play.newId(),
        type: 'character',
        name,
        pronouns,
        side: 'party',
        ownerId: play.actor.role === 'gm' ? null : play.actor.seatId,
        status: 'active',
        problems,
        away: false,
        hidden: false,
        numbersHidden: false,
        portrait: null,
        notes: '',
        gmNotes: '',
        possessions: [],
        ...characters.build(play, plan),
      };
      play.records.put(character);
      play.note(`${name} joined the party.`, { about: character });
    },
  });
