import {
  attempt,
  definePrompt,
  mention,
  type Game,
  type GameSystem,
  type Mention,
  type RollRequest,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { askToRoll } from './ask';
import { confrontOrRoll } from './defence';
import { checkRoll } from './steps';

export interface Approval<G extends Game = Game> {
  who: Mention;
  request: RollRequest<G>;
}

/** Where the table asks for it, a player's roll goes to the GM first. */
export function approveOrRoll(play: TablePlay, request: RollRequest, agreed = false): void {
  if (agreed || play.actor.role === 'gm' || !play.table.settings.approveRolls) {
    confrontOrRoll(play, request);
    return;
  }
  const character = checkRoll(play, request);
  const approval: Approval = {
    who: mention(character),
    request: { ...request, faces: undefined, opposingFaces: undefined },
  };
  play.ask(play.game.promptKind('roll.approval'), { gm: true }, approval);
  play.note(`${character.name} asked to roll.`, {
    about: character,
    readers: request.visibility === 'public' ? 'seated' : 'shared',
  });
}

export const approvalPrompt = ({ rolls }: GameSystem) =>
  definePrompt({
    kind: 'roll.approval',
    answer: z.object({ choice: rolls.choice, terms: rolls.terms, termsHidden: z.boolean().default(false) }),
    title: ({ who, request }: Approval) => `${who.name} wants to roll ${rolls.describe(request.terms)}`,
    waiting: ({ who, request }) => (request.visibility === 'public' ? `to approve ${who.name}’s roll` : null),
    cancelledBy: ['asker'],
    stands: (play: TablePlay, { request }) => !attempt(() => checkRoll(play, request)).refusal,
    fallback: (_play, { request: { choice, terms, termsHidden } }) => ({ choice, terms, termsHidden }),
    run(play: TablePlay, { request }, adjusted) {
      const { characterId, visibility, intent, called } = request;
      const call = { characterId, visibility, intent, called, ...adjusted };
      const character = checkRoll(play, call);
      // The player still presses Roll, so that their browser takes part in the dice.
      askToRoll(play, call, true);
      play.note(`${play.actor.name} approved ${character.name}’s roll.`, {
        about: character,
        readers: visibility === 'public' ? 'seated' : 'shared',
      });
    },
  });
