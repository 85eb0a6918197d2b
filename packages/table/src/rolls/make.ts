import {
  VISIBILITIES,
  defineCommand,
  idField,
  phraseField,
  type GameSystem,
  type RollRequest,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';
import type { RollCard } from './card';
import { facesField, throwDice } from './typed-dice';

export const intentField = phraseField('“Trying to”').default('');
export const visibilityField = z.enum(VISIBILITIES).default('public');

export function performRoll(play: TablePlay, request: RollRequest): void {
  const { rolls } = play.game.system;
  const { characterId, visibility, termsHidden, intent, faces } = request;
  const character = play.ownCharacter(characterId);
  rolls.check(play, request);
  const dice = play.dice(character.hidden ? 'gm' : visibility);
  const roll = throwDice(play, faces, dice, (own) => rolls.throw(play, request, { own, opposing: dice }));
  const card: RollCard = { roll, intent, termsHidden, consequences: [], ...(faces && { typed: true }) };
  play.log(play.game.entryKind('roll'), card, { readers: visibility, about: character });
}

export const makeRoll = ({ rolls }: GameSystem) =>
  defineCommand({
    type: 'roll.make',
    summary: 'Roll for a character by the game’s rules.',
    who: 'seated',
    undo: 'action',
    input: z.object({
      characterId: idField(),
      choice: rolls.choice,
      terms: rolls.terms,
      termsHidden: z.boolean().default(false),
      visibility: visibilityField,
      intent: intentField,
      faces: facesField.optional(),
    }),
    run(play: TablePlay, request) {
      performRoll(play, { ...request, termsHidden: request.termsHidden && play.actor.role === 'gm' });
    },
  });
