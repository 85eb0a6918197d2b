import {
  attempt,
  definePrompt,
  mention,
  refuse,
  type Author,
  type Game,
  type GameSystem,
  type Mention,
  type Modifier,
  type RollRequest,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { checkRoll, performRoll } from './steps';
import { facesField } from '../dice/typed-dice';

export interface Defence<G extends Game = Game> {
  attacker: Mention;
  defender: Mention;
  terms: G['terms'];
  declared: Modifier[];
  intent: string;
  /** Whoever pressed Roll for the attacker. */
  begunBy: Author;
  /** Null for the defender, who sees only what was declared. */
  request: RollRequest<G> | null;
}

/** Typed faces are tried ahead, so that a slip or a changed pool does not become the defender's problem. */
function checkFaces(play: TablePlay, request: RollRequest): void {
  if (request.faces) play.rehearse((trial) => performRoll(trial, request));
}

/** Rolls, unless an opponent must first say what they answer with. */
export function confrontOrRoll(play: TablePlay, request: RollRequest): void {
  const attacker = checkRoll(play, request);
  const confrontation = play.game.system.rolls.confrontation?.(play, request);
  if (!confrontation) {
    performRoll(play, request);
    return;
  }
  if (request.opposingFaces) refuse('The defender rolls their own dice. Type only yours.');
  checkFaces(play, request);
  const { characterId, terms, declared } = confrontation;
  const defender = play.character(characterId);
  const { seatId, name, color } = play.actor;
  const defence: Defence = {
    attacker: mention(attacker),
    defender: mention(defender),
    terms,
    declared,
    intent: request.intent,
    begunBy: { seatId, name, color },
    request,
  };
  play.ask(play.game.promptKind('roll.defence'), { characterId }, defence);
  const about = attacker.hidden ? attacker : defender;
  play.note(`${attacker.name} takes on ${defender.name}.`, {
    about,
    readers: request.visibility === 'public' ? 'public' : 'shared',
  });
}

export const defencePrompt = ({ rolls }: GameSystem) =>
  definePrompt({
    kind: 'roll.defence',
    answer: z.object({ choice: rolls.choice, faces: facesField.optional() }),
    title: ({ attacker, defender }: Defence) => `${defender.name} defends against ${attacker.name}`,
    waiting: ({ defender, request }) =>
      defender.veil === 'all' || request?.visibility !== 'public' ? null : `to answer for ${defender.name}`,
    cover: (defence) => ({
      ...defence,
      request: null,
      declared: defence.attacker.veil ? [] : defence.declared,
    }),
    cancelledBy: ['asker'],
    stands: (play: TablePlay, { request }) =>
      request !== null &&
      !attempt(() => {
        checkRoll(play, request);
        checkFaces(play, request);
      }).refusal,
    fallback: (play: TablePlay, { defender, terms }) => ({
      choice: rolls.usualChoice(play, play.character(defender.characterId ?? ''), terms),
    }),
    run(play: TablePlay, { request, begunBy }, { choice, faces }) {
      if (request) performRoll(play, { ...request, defence: choice, opposingFaces: faces }, begunBy);
    },
  });
