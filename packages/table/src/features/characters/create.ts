import {
  beatsNaming,
  defineCommand,
  idField,
  nameField,
  phraseField,
  refuse,
  type Character,
  type GameSystem,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { arrivalFields, copyFoe, inScene, noteArrival } from './foes';
import { buildCharacter, characterRecord } from './record';
import { askForReview, letIn, sentBackFor } from './review';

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
      const draft = draftId === undefined ? undefined : play.ownCharacter(draftId);
      const character = draft ? replaceDraft(play, built, draft) : built;
      const { name, problems } = character;

      if (play.actor.role === 'gm') {
        letIn(play, character);
        return;
      }
      const toAgree = [
        ...(characters.needsApproval?.(blueprint.plan) ?? []),
        ...(draft ? sentBackFor(draft) : []),
      ];
      if (problems.length + toAgree.length > 0) askForReview(play, character, toAgree);
      else
        play.note(`${name} joined the party.`, {
          about: character,
          beats: beatsNaming('arrival', [character]),
        });
    },
  });

function replaceDraft(play: TablePlay, built: Character, draft: Character): Character {
  if (draft.status !== 'draft') refuse(`${draft.name} is already in play.`);
  const { id, since, ownerId, portrait, notes, gmNotes, possessions, conditions } = draft;
  const character = { ...built, id, since, ownerId, portrait, notes, gmNotes, possessions, conditions };
  play.records.remove(built.id);
  play.records.put(characterRecord, character);
  return character;
}

export const createFoes = ({ characters }: GameSystem) =>
  defineCommand({
    type: 'foe.create',
    summary: 'Make one or more foes from a plan, with no creation budget, in play or in the bestiary.',
    who: 'gm',
    undo: 'action',
    input: z.object({
      name: nameField(),
      pronouns: phraseField('Pronouns').default(''),
      plan: characters.plan,
      to: z.enum(['play', 'bestiary']).default('play'),
      ...arrivalFields,
    }),
    run(play: TablePlay, { to, count, hidden, numbersHidden, sceneId, ...blueprint }) {
      const model = {
        ...inScene(play, buildCharacter(play, blueprint, 'foe'), sceneId),
        hidden,
        numbersHidden,
      };
      play.records.remove(model.id);
      const status = to === 'play' ? 'active' : 'shelved';
      const first = copyFoe(play, model, status);
      const copies = Array.from({ length: count - 1 }, () => copyFoe(play, model, status));
      noteArrival(play, first, copies);
    },
  });
