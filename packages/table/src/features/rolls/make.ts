import { VISIBILITIES, defineCommand, idField, phraseField, refuse, type GameSystem } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { approveOrRoll, type Approval } from './approval';
import type { Defence } from './defence';
import { facesField } from '../dice/typed-dice';

export const intentField = phraseField('“Trying to”').default('');
export const visibilityField = z.enum(VISIBILITIES).default('public');

function isWaiting(play: TablePlay, characterId: string): boolean {
  return play.records
    .all('prompt')
    .filter(({ kind }) => kind === 'roll.approval' || kind === 'roll.defence')
    .some(({ data }) => (data as Approval | Defence).request?.characterId === characterId);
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
      opposingFaces: facesField.optional(),
    }),
    run(play: TablePlay, request) {
      const { id, name } = play.ownCharacter(request.characterId);
      const opponent = rolls.opponent?.(play, request);
      if (opponent) play.visibleCharacter(opponent.id);
      if (isWaiting(play, id))
        refuse(`${name} already has a roll waiting for an answer. Withdraw it to make another.`);
      approveOrRoll(play, { ...request, termsHidden: request.termsHidden && play.actor.role === 'gm' });
    },
  });
