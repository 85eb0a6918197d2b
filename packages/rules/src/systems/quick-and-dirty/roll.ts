import { rollMany, type DiceSource } from '../../dice/source';
import { isSecret } from '../../game/character';
import { discreetly } from '../../game/discreetly';
import { mention } from '../../game/mention';
import type { Side } from '../../game/roll';
import type { RollRequest } from '../../game/roll-request';
import type { RollRules } from '../../game/roll-rules';
import { totalOf } from '../../game/total';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { isInFight, isUnranked, markUsed, placeOf, requireOwnTurn, setRank } from '../../turns/turns';
import type { QuickAndDirty, QuickCharacter, QuickPlay } from './game';
import { checkMending, patientOf, settleMending } from './healing';
import { cover, highlight, judge, quickRollSchema, rollText } from './outcome';
import { standingTraits, traitOf } from './sheet';
import { choiceSchema, describeTerms, modifiersOf, termsSchema, type Choice, type Terms } from './terms';
import { requireWoundTaken, settleHit } from './wounds';

type Request = RollRequest<QuickAndDirty>;

export const DEFENCE: Terms = { kind: 'defence' };

/**
 * The undamaged traits of the standing defence. A player's character gets them only for a defence, and otherwise
 * none.
 */
export function usualChoice(_play: unknown, character: QuickCharacter, { kind }: Terms): Choice {
  const standing = standingTraits(character);
  const ids = kind === 'defence' || character.ownerId === null ? (character.defence ?? []) : [];
  return { traitIds: ids.filter((id) => byId(standing, id)), outOfClass: false };
}

function opponent(play: QuickPlay, { terms }: Request): QuickCharacter | undefined {
  return terms.kind === 'attack' ? play.character(terms.characterId) : undefined;
}

function checkAttack(
  play: QuickPlay,
  attacker: QuickCharacter,
  target: QuickCharacter,
  { defence }: Request,
): void {
  if (!placeOf(play.board, attacker.id)) refuse(`${attacker.name} is not in a combat. The GM starts one.`);
  if (target.id === attacker.id) refuse(`${attacker.name} needs someone else to attack.`);
  // Anyone who can see a foe can see that it is down, even with its numbers hidden.
  if (target.defeated && !isSecret(target)) refuse(`${target.name} is already defeated.`);
  discreetly(play.actor, target, () => {
    if (target.defeated) refuse(`${target.name} is already defeated.`);
    if (target.away || !isInFight(play.board, target.id)) refuse(`${target.name} is not in this combat.`);
  });
  if (defence) modifiersOf(target, defence, DEFENCE);
}

function defenceOf(play: QuickPlay, target: QuickCharacter, { defence }: Request): Choice {
  return defence ?? usualChoice(play, target, DEFENCE);
}

function sideOf(
  character: QuickCharacter,
  choice: Choice,
  terms: Terms,
  dice: DiceSource,
  called = false,
): Side {
  return {
    who: mention(character),
    faces: rollMany(dice, 2),
    modifiers: modifiersOf(character, choice, terms, called),
  };
}

/** A side's first modifiers are its traits, in the order claimed. */
function markTraitsUsed(
  play: QuickPlay,
  characterId: string,
  { traitIds }: Choice,
  { modifiers }: Side,
): void {
  const counted = [...new Set(traitIds)].filter((_id, index) => !modifiers[index]?.ignored);
  play.edit(characterId, (sheet) => {
    for (const id of counted) Object.assign(traitOf(sheet, id), { used: true, exchangeable: false });
  });
}

export const rolls: RollRules<QuickAndDirty> = {
  choice: choiceSchema,
  terms: termsSchema,
  roll: quickRollSchema,
  usualChoice,
  describe: describeTerms,
  coverTerms: (terms) => ('target' in terms ? { ...terms, target: null } : terms),
  opponent,
  judge,
  text: rollText,
  highlight,
  cover,
  matters: ({ kind, result }) => kind === 'order' || (kind !== 'task' && result === 'success'),

  check(play, request) {
    const { characterId, choice, terms, called } = request;
    const character = play.character(characterId);
    modifiersOf(character, choice, terms, called);
    if (terms.kind === 'defence') refuse('A defence is rolled in answer to an attack.', 'invalid');
    if (terms.kind === 'order') {
      if (!isUnranked(play.board, characterId))
        refuse(`${character.name} has no place in the order to roll for.`);
      return;
    }
    if (character.defeated && isInFight(play.board, characterId))
      refuse(`${character.name} is defeated, and out of this combat.`);
    if (!called && requireOwnTurn(play.board, character)?.used.includes('action'))
      refuse(`${character.name} has already acted this turn.`);
    if (!called) requireWoundTaken(play, character);
    if (terms.kind === 'attack') checkAttack(play, character, play.character(terms.characterId), request);
    else if (terms.target === null) refuse('Say what the target is.', 'invalid');
    if (terms.kind === 'mend') checkMending(play, request, terms);
  },

  confrontation(play, request) {
    const target = opponent(play, request);
    if (target?.defence !== null) return undefined;
    return {
      characterId: target.id,
      terms: DEFENCE,
      declared: modifiersOf(play.character(request.characterId), request.choice, request.terms),
    };
  },

  throw(play, request, dice) {
    const { characterId, choice, terms, called } = request;
    const target = opponent(play, request);
    const own = sideOf(play.character(characterId), choice, terms, dice.own, called);
    const opposing = target ? sideOf(target, defenceOf(play, target, request), DEFENCE, dice.opposing) : null;
    return judge({
      kind: terms.kind,
      own,
      opposing,
      difficulty: 'target' in terms ? terms.target : null,
      naturals: terms.kind === 'attack' ? play.options.naturalsInCombat : terms.kind !== 'order',
      patient: terms.kind === 'mend' ? patientOf(play, terms) : null,
      result: 'tie',
      natural: false,
    });
  },

  pay(play, request, { own, opposing }) {
    const { characterId, choice, terms, called } = request;
    const target = opponent(play, request);
    markTraitsUsed(play, characterId, choice, own);
    if (target && opposing) markTraitsUsed(play, target.id, defenceOf(play, target, request), opposing);
    const takesTurn = terms.kind !== 'order' && (!called || terms.kind === 'attack');
    if (takesTurn && play.board.turns?.currentId === characterId) markUsed(play, characterId, 'action');
  },

  // Any number of traits count here, so the new one is added and the GM unticks the wrong one.
  withTrait(play, request, side, traitId) {
    const added = (choice: Choice): Choice => ({ ...choice, traitIds: [...choice.traitIds, traitId] });
    if (side === 'own') return { ...request, choice: added(request.choice) };
    const target = opponent(play, request) ?? refuse('That side has no traits.', 'invalid');
    return { ...request, defence: added(defenceOf(play, target, request)) };
  },

  settle(play, { kind, own, opposing, patient }) {
    if (opposing) return settleHit(play, own.who, opposing.who);
    if (patient) return settleMending(play, patient.who, patient.traitId);
    if (kind === 'order') setRank(play, own.who.characterId ?? '', [totalOf(own)]);
    return [];
  },
};
