import {
  defineCommand,
  idField,
  nameField,
  phraseField,
  refuse,
  wholeField,
  type Character,
  type GameSystem,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';
import { buildCharacter } from './build';
import { askForReview } from './review';
import { copyFoe } from './roster';

export const createCharacter = ({ characters }: GameSystem) =>
  defineCommand({
    type: 'character.create',
    summary:
      'Make a character from a plan, whose shape is the game’s. `anyway` takes a broken budget to the GM.',
    who: 'seated',
    undo: 'action',
    input: z.object({
      name: nameField(),
      pronouns: phraseField('Pronouns').default(''),
      plan: characters.plan,
      anyway: z.boolean().default(false),
      /** A draft that this one finishes. */
      draftId: idField().optional(),
    }),
    run(play: TablePlay, { anyway, draftId, ...blueprint }) {
      const built = buildCharacter(play, blueprint, 'party');
      if (built.problems.length > 0 && !anyway) refuse(built.problems.join(' '));
      const character = draftId === undefined ? built : replaceDraft(play, built, play.ownCharacter(draftId));
      const { name, problems } = character;

      if (play.actor.role === 'gm') {
        play.records.put({ ...character, status: 'active', problems: [] });
        play.note([`${name} joined the party.`, ...problems].join(' '), {
          about: character,
          overrule: problems.length > 0,
        });
        return;
      }
      const open = [...problems, ...(characters.needsApproval?.(blueprint.plan) ?? [])];
      if (open.length > 0) askForReview(play, character, open);
      else play.note(`${name} joined the party.`, { about: character });
    },
  });

function replaceDraft(play: TablePlay, built: Character, draft: Character): Character {
  if (draft.status !== 'draft') refuse(`${draft.name} is already in play.`);
  const { id, since, ownerId, portrait, notes, gmNotes, possessions } = draft;
  const character = { ...built, id, since, ownerId, portrait, notes, gmNotes, possessions };
  play.records.remove(built.id);
  play.records.put(character);
  return character;
}

export const createFoes = ({ characters }: GameSystem) =>
  defineCommand({
    type: 'foe.create',
    summary: 'Make one or more foes from a plan, with no creation budget.',
    who: 'gm',
    undo: 'action',
    input: z.object({
      name: nameField(),
      pronouns: phraseField('Pronouns').default(''),
      plan: characters.plan,
      count: wholeField('The number of foes', 1, 20).default(1),
      hidden: z.boolean().default(false),
      numbersHidden: z.boolean().default(false),
    }),
    run(play: TablePlay, { count, hidden, numbersHidden, ...blueprint }) {
      const model = { ...buildCharacter(play, blueprint, 'foe'), hidden, numbersHidden };
      play.records.remove(model.id);
      const { name } = copyFoe(play, model, 'active');
      for (let made = 1; made < count; made++) copyFoe(play, model, 'active');
      const arrival = count === 1 ? `${name} appears.` : `${model.name} appears, ${count} of them.`;
      play.note(arrival, { about: model });
    },
  });
