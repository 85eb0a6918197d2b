import {
  VISIBILITIES,
  defineCommand,
  idField,
  isVeiled,
  mention,
  phraseField,
  refuse,
  whyDraft,
  type Author,
  type Character,
  type Consequence,
  type DiceSource,
  type Game,
  type GameSystem,
  type Mention,
  type Modifier,
  type Roll,
  type RollCall,
  type RollDice,
  type RollRequest,
} from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import type { Credit, StoredEntry } from '../../core/log';
import type { TablePlay } from '../../core/play';
import { seatRecord } from '../../core/table';
import { facesField, typedOrThrown } from '../dice/roll';
import { promptRecord } from '../prompts/record';
import { cardOf, withDieSizes, type RollCard } from './card';
import { correctedThrow, nextRoll, withTraits } from './correction';

// The steps of a character's roll, in order: the request, the GM's approval, a defence, the throw, and what follows.

export interface CalledRoll<G extends Game = Game> {
  who: Mention;
  call: RollCall<G>;
  /** The player asked first, and the GM agreed. */
  approved: boolean;
}

export interface Approval<G extends Game = Game> {
  who: Mention;
  request: RollRequest<G>;
}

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

export const intentField = phraseField('“Trying to”').default('');
export const visibilityField = z.enum(VISIBILITIES).default('public');

function isWaiting(play: TablePlay, characterId: string): boolean {
  return play.records
    .all(promptRecord)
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

export function isAskedFor(play: TablePlay, call: RollCall): boolean {
  return play.records
    .all(promptRecord)
    .some(({ kind, data }) => kind === 'roll.called' && dequal((data as CalledRoll).call, call));
}

/** A call or a request, as its game would have it wait for someone. */
export function completed<Call extends RollCall>(play: TablePlay, call: Call): Call {
  return { ...call, ...play.game.system.rolls.completeCall?.(play, call) };
}

export function askToRoll(play: TablePlay, call: RollCall, approved = false): void {
  const { characterId } = call;
  const called: CalledRoll = { who: mention(play.character(characterId)), call, approved };
  play.ask(play.game.promptKind('roll.called'), { characterId }, called);
}

export function checkRoll(play: TablePlay, request: RollRequest): Character {
  const character = play.character(request.characterId);
  if (character.status === 'draft') refuse(`${character.name} is still a draft. ${whyDraft(character)}`);
  if (character.status !== 'active') refuse(`${character.name} is not in play.`);
  play.game.system.rolls.check(play, request);
  return character;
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
    request: completed(play, { ...request, faces: undefined, opposingFaces: undefined }),
  };
  play.ask(play.game.promptKind('roll.approval'), { gm: true }, approval);
  play.note(`${character.name} asked to roll.`, {
    about: character,
    readers: request.visibility === 'public' ? 'seated' : 'shared',
  });
}

/** Typed faces are tried ahead, so that a slip or a changed pool does not become the defender's problem. */
export function checkFaces(play: TablePlay, request: RollRequest): void {
  if (request.faces) play.rehearse((trial) => performRoll(trial, request));
}

/** Rolls, unless an opponent must first say what they answer with. */
function confrontOrRoll(play: TablePlay, request: RollRequest): void {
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
    naming: [attacker.id, defender.id],
    readers: request.visibility === 'public' ? 'public' : 'shared',
  });
}

/** The defender's answer throws the dice, but the roll is the attacker's. A GM's secret attack stays with the GMs. */
function creditTo(play: TablePlay, author: Author): Credit {
  const isPlayer = (seatId: string): boolean => play.records.find(seatRecord, seatId)?.role === 'player';
  return {
    author,
    rollerIds: isPlayer(author.seatId) ? [author.seatId, play.actor.seatId].filter(isPlayer) : [],
  };
}

/** Throws the dice, once everyone who had a say has had it. */
export function performRoll(play: TablePlay, asked: RollRequest, begunBy?: Author): void {
  const { rolls } = play.game.system;
  const { place, correction } = nextRoll(play);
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
  const throwDice = (dice: RollDice): Roll =>
    withDieSizes(dice, (noted) => rolls.throw(play, request, noted));
  const roll = correction
    ? correctedThrow(play, place, correction, { own: faces, opposing: opposingFaces }, throwDice)
    : typedOrThrown(play, faces, diceOf(veiled(character)), (own) =>
        typedOrThrown(play, opposingFaces, diceOf(termsHidden || veiled(opponent)), (opposing) =>
          throwDice({ own, opposing }),
        ),
      );
  rolls.pay?.(play, request, roll);

  const card: RollCard = {
    ...cardOf(play.game.system, roll),
    intent,
    termsHidden,
    consequences: rolls.matters(roll) ? null : [],
  };
  if (faces ?? opposingFaces) card.typed = true;
  if (correction) card.corrected = true;
  const about = character.hidden && opponent ? opponent : character;
  const credit = begunBy && creditTo(play, begunBy);
  const entry = play.log(play.game.entryKind('roll'), card, { readers: visibility, about, ...credit });
  if (card.consequences === null && visibility !== 'blind') settle(play, entry, card);
}

/** Applies what follows from a roll, and keeps enough beside its card to take that back. */
export function settle(play: TablePlay, entry: StoredEntry, card: RollCard): void {
  const logged = play.written.length;
  let consequences: Consequence[] = [];
  const changes = play.records.track(() => {
    consequences = play.game.system.rolls.settle(play, card.roll);
  });
  const entryIds = play.written.slice(logged).map(({ full }) => full.id);
  play.rewrite(entry, { ...card, consequences }, { changes, entryIds });
}
