import {
  isVeiled,
  refuse,
  whyDraft,
  type Author,
  type Character,
  type DiceSource,
  type RollRequest,
} from '@offcuff/rules';
import type { TablePlay } from '../decide/table-play';
import { formsOf, partsOf } from '../log/forms';
import type { StoredEntry } from '../log/stored-entry';
import type { RollCard } from './card';
import { settle } from './consequences';
import { typedOrThrown } from './typed-dice';

export function checkRoll(play: TablePlay, request: RollRequest): Character {
  const character = play.character(request.characterId);
  if (character.status === 'draft') refuse(`${character.name} is still a draft. ${whyDraft(character)}`);
  if (character.status !== 'active') refuse(`${character.name} is not in play.`);
  play.game.system.rolls.check(play, request);
  return character;
}

/** What a defender's answer adds to a roll that someone else began. */
interface Answered {
  faces?: number[] | undefined;
  begunBy?: Author | undefined;
}

/** The defender's answer throws the dice, but the roll is the attacker's. */
function credit(play: TablePlay, entry: StoredEntry, author: Author): StoredEntry {
  const { heading, data } = partsOf(entry.full);
  const forms = formsOf(play.game.entryKind(heading.kind), { ...heading, author }, data, entry.audience);
  play.amend(entry, forms);
  return { ...entry, ...forms };
}

/** Throws the dice, once everyone who had a say has had it. */
export function performRoll(
  play: TablePlay,
  request: RollRequest,
  { faces: defenceFaces, begunBy }: Answered = {},
): void {
  const { rolls } = play.game.system;
  const { visibility, termsHidden, intent, faces } = request;
  const character = checkRoll(play, request);
  const opponent = rolls.opponent?.(play, request);
  // Dice that anyone is kept from must not come from a secret that is about to be published.
  const diceOf = (secret: boolean | undefined): DiceSource => play.dice(secret ? 'gm' : visibility);
  const veiled = (one: Character | undefined): boolean => one !== undefined && isVeiled(one);
  const roll = typedOrThrown(play, faces, diceOf(veiled(character)), (own) =>
    typedOrThrown(play, defenceFaces, diceOf(termsHidden || veiled(opponent)), (opposing) =>
      rolls.throw(play, request, { own, opposing }),
    ),
  );

  const card: RollCard = { roll, intent, termsHidden, consequences: rolls.matters(roll) ? null : [] };
  if (faces ?? defenceFaces) card.typed = true;
  const about = character.hidden && opponent ? opponent : character;
  const logged = play.log(play.game.entryKind('roll'), card, { readers: visibility, about });
  const entry = begunBy ? credit(play, logged, begunBy) : logged;
  if (card.consequences === null && visibility !== 'blind') settle(play, entry, card);
}
