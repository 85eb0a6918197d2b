import { refuse, type Character, type RollRequest } from '@offcuff/rules';
import type { TablePlay } from '../decide/table-play';
import type { RollCard } from './card';
import { settle } from './consequences';
import { throwDice } from './typed-dice';

export function checkRoll(play: TablePlay, request: RollRequest): Character {
  const character = play.character(request.characterId);
  if (character.status === 'draft')
    refuse(`${character.name} is still a draft. ${character.problems.join(' ')}`);
  if (character.status !== 'active') refuse(`${character.name} is not in play.`);
  play.game.system.rolls.check(play, request);
  return character;
}

/** Throws the dice, once everyone who had a say has had it. */
export function performRoll(play: TablePlay, request: RollRequest, defenceFaces?: number[]): void {
  const { rolls } = play.game.system;
  const { visibility, termsHidden, intent, faces } = request;
  const character = checkRoll(play, request);
  const opponent = rolls.opponent?.(play, request);
  // Dice that anyone is kept from must not come from a secret that is about to be published.
  const diceOf = (secret: boolean | undefined): ReturnType<TablePlay['dice']> =>
    play.dice(secret ? 'gm' : visibility);
  const veiled = (one: Character | undefined): boolean =>
    one !== undefined && (one.hidden || one.numbersHidden);
  const roll = throwDice(play, faces, diceOf(veiled(character)), (own) =>
    throwDice(play, defenceFaces, diceOf(termsHidden || veiled(opponent)), (opposing) =>
      rolls.throw(play, request, { own, opposing }),
    ),
  );

  const card: RollCard = { roll, intent, termsHidden, consequences: rolls.matters(roll) ? null : [] };
  if (faces ?? defenceFaces) card.typed = true;
  const about = character.hidden && opponent ? opponent : character;
  const entry = play.log(play.game.entryKind('roll'), card, { readers: visibility, about });
  if (card.consequences === null && visibility !== 'blind') settle(play, entry, card);
}
