import { discreetly } from '../../game/discreetly';
import { mention } from '../../game/mention';
import { counts, sidesOf } from '../../game/roll';
import type { RollRequest } from '../../game/roll-request';
import type { RollRules } from '../../game/roll-rules';
import { refuse } from '../../refusal';
import { liveCombatant } from './board';
import { checkPairing, checkTurn, takeTurns } from './conflict';
import type { GrinCharacter, GrinPlay, WickedGrin } from './game';
import { settleRoll } from './harm';
import { grinRollSchema, helpersOf, highlight, judge, rollText, type GrinSide } from './outcome';
import { poolOf } from './pool';
import { bestTrait, traitOf } from './sheet';
import {
  DIFFICULTIES,
  choiceSchema,
  coverTerms,
  describeTerms,
  plainChoice,
  termsSchema,
  type Choice,
  type Terms,
} from './terms';

type Request = RollRequest<WickedGrin>;

function usualChoice(play: Pick<GrinPlay, 'board'>, character: GrinCharacter): Choice {
  const declared = liveCombatant(play.board, character.id)?.declared;
  return plainChoice(declared?.traitId ?? bestTrait(character)?.id ?? null);
}

function opponent(play: GrinPlay, { terms }: Request): GrinCharacter | undefined {
  return 'characterId' in terms ? play.character(terms.characterId) : undefined;
}

export function opposingChoice(
  play: Pick<GrinPlay, 'board'>,
  other: GrinCharacter,
  { terms, defence }: Pick<Request, 'terms' | 'defence'>,
): Choice {
  const named = terms.kind === 'contest' && terms.traitId !== null && other.ownerId === null;
  return defence ?? (named ? plainChoice(terms.traitId) : usualChoice(play, other));
}

/** The side that a choice makes, with no dice thrown yet. */
function sideOf(play: GrinPlay, character: GrinCharacter, choice: Choice): GrinSide {
  const { modifiers, helpers } = poolOf(character, choice, play);
  const tally = { traitId: choice.traitId, helpers, hitsOn: 0, pool: 0, hits: 0 };
  return { who: mention(character), faces: [], modifiers, tally };
}

function spend(play: GrinPlay, characterId: string, choice: Choice, side: GrinSide): void {
  play.edit(characterId, (sheet) => {
    for (const stock of ['luckyShots', 'questingDice'] as const)
      if (counts(side, stock)) sheet[stock].left -= choice[stock];
    if (!choice.pump || !counts(side, 'pump')) return;
    const pumped = traitOf(sheet, choice.pump.traitId);
    pumped.dice -= choice.pump.dice;
    pumped.pumped += choice.pump.dice;
  });
}

function obstacleSide({ name, dice }: Extract<Terms, { kind: 'obstacle' }>): GrinSide {
  const source = DIFFICULTIES.find((difficulty) => difficulty.dice === dice)?.name ?? 'Opposition';
  return {
    who: { characterId: null, name: name || 'The difficulty' },
    faces: [],
    modifiers: [{ source, value: dice ?? 0 }],
  };
}

export const rolls: RollRules<WickedGrin> = {
  choice: choiceSchema,
  terms: termsSchema,
  roll: grinRollSchema,
  usualChoice,
  describe: describeTerms,
  coverTerms,
  opponent,
  judge,
  text: rollText,
  highlight,
  settle: settleRoll,
  matters: (roll) => roll.kind === 'conflict' || sidesOf(roll).some((side) => helpersOf(side).length > 0),
  cover(roll) {
    if (roll.opposing) return { ...roll, margin: null };
    // A challenge has no difficulty to hide, so whoever sees its faces may see its outcome.
    return roll.own.concealed ? { ...roll, margin: null, winner: null } : roll;
  },

  check(play, request) {
    const { characterId, choice, terms } = request;
    const character = play.character(characterId);
    const other = opponent(play, request);
    if (terms.kind === 'obstacle' && terms.dice === null)
      refuse('Say how many dice the opposition rolls.', 'invalid');
    if (other?.id === characterId) refuse(`${character.name} needs someone else to roll against.`);
    if (terms.kind === 'conflict') checkTurn(play, character);
    poolOf(character, choice, play);
    if (!other) return;
    discreetly(play.actor, other, () => {
      if (other.status !== 'active') refuse('That opponent is not in play.');
      if (terms.kind === 'conflict') checkPairing(play, character, other);
      poolOf(other, opposingChoice(play, other, request), play);
    });
  },

  confrontation(play, request) {
    const other = opponent(play, request);
    if (!other?.ownerId) return undefined;
    const { characterId, choice } = request;
    const terms: Terms =
      request.terms.kind === 'conflict'
        ? { kind: 'conflict', characterId }
        : { kind: 'contest', characterId, traitId: choice.traitId };
    return {
      characterId: other.id,
      terms,
      declared: poolOf(play.character(characterId), choice, play).modifiers,
    };
  },

  throw(play, request, dice) {
    const { characterId, choice, terms } = request;
    const character = play.character(characterId);
    const other = opponent(play, request);
    const own = sideOf(play, character, choice);
    const obstacle = terms.kind === 'obstacle' ? obstacleSide(terms) : null;
    const opposing = other ? sideOf(play, other, opposingChoice(play, other, request)) : obstacle;
    const sides = { byFoe: character.side === 'foe', againstParty: other?.side === 'party' };
    return judge(
      { kind: terms.kind, own, opposing, difficulty: null, ...sides, winner: null, margin: null },
      dice,
    );
  },

  pay(play, request, { own, opposing }) {
    const { characterId, choice, terms } = request;
    const other = opponent(play, request);
    spend(play, characterId, choice, own);
    if (other && opposing) spend(play, other.id, opposingChoice(play, other, request), opposing);
    takeTurns(play, characterId, other?.id, terms.kind === 'conflict');
  },

  withTrait(play, request, side, traitId) {
    // A specialty belongs to the trait that it came with.
    const swapped = (choice: Choice): Choice =>
      choice.traitId === traitId ? choice : { ...choice, traitId, specialty: false };
    if (side === 'own') return { ...request, choice: swapped(request.choice) };
    const other = opponent(play, request) ?? refuse('That side has no traits.', 'invalid');
    return { ...request, defence: swapped(opposingChoice(play, other, request)) };
  },
};
