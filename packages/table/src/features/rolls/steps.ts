import {
  isVeiled,
  refuse,
  whyDraft,
  type Author,
  type Character,
  type DiceSource,
  type Roll,
  type RollDice,
  type RollRequest,
} from '@offcuff/rules';
import type { TablePlay } from '../../core/play';
import type { Credit } from '../../core/log/audience';
import type { RollCard } from './card';
import { settle } from './consequences';
import { correctedThrow, withTraits } from './correction';
import { typedOrThrown } from '../dice/typed-dice';

export function checkRoll(play: TablePlay, request: RollRequest): Character {
  const character = play.character(request.characterId);
  if (character.status === 'draft') refuse(`${character.name} is still a draft. ${whyDraft(character)}`);
  if (character.status !== 'active') refuse(`${character.name} is not in play.`);
  play.game.system.rolls.check(play, request);
  return character;
}

/** The defender's answer throws the dice, but the roll is the attacker's. A GM's secret attack stays with the GMs. */
function creditTo(play: TablePlay, author: Author): Credit {
  const isPlayer = (seatId: string): boolean => play.records.find('seat', seatId)?.role === 'player';
  return {
    author,
    rollerIds: isPlayer(author.seatId) ? [author.seatId, play.actor.seatId].filter(isPlayer) : [],
  };
}

/** Throws the dice, once everyone who had a say has had it. */
export function performRoll(play: TablePlay, asked: RollRequest, begunBy?: Author): void {
  const { rolls } = play.game.system;
  const { place, correction } = play.nextRoll();
  const request = withTraits(play, asked, correction);
  const { visibility, termsHidden, intent, faces, opposingFaces } = request;
  const character = checkRoll(play, request);
  const opponent = rolls.opponent?.(play, request);
  // Dice that anyone is kept from must not come from a secret that is about to be published.
  const diceOf = (secret: boolean | undefined): DiceSource =>
    play.dice(secret ? 'gm' : visibility, `roll ${place}`);
  const veiled = (one: Character | undefined): boolean => one !== undefined && isVeiled(one);
  if (opposingFaces && !begunBy && (termsHidden || veiled(opponent)) && play.actor.role !== 'gm')
    refuse('Only the GM can type in the dice of a hidden opponent.', 'forbidden');
  const throwDice = (dice: RollDice): Roll => rolls.throw(play, request, dice);
  const roll = correction
    ? correctedThrow(play, place, correction, { own: faces, opposing: opposingFaces }, throwDice)
    : typedOrThrown(play, faces, diceOf(veiled(character)), (own) =>
        typedOrThrown(play, opposingFaces, diceOf(termsHidden || veiled(opponent)), (opposing) =>
          throwDice({ own, opposing }),
        ),
      );
  rolls.pay?.(play, request, roll);

  const card: RollCard = { roll, intent, termsHidden, consequences: rolls.matters(roll) ? null : [] };
  if (faces ?? opposingFaces) card.typed = true;
  if (correction) card.corrected = true;
  const about = character.hidden && opponent ? opponent : character;
  const credit = begunBy && creditTo(play, begunBy);
  const entry = play.log(play.game.entryKind('roll'), card, { readers: visibility, about, ...credit });
  if (card.consequences === null && visibility !== 'blind') settle(play, entry, card);
}
