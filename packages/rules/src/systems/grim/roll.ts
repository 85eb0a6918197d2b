import { rollMany } from '../../dice/source';
import { discreetly } from '../../game/discreetly';
import { mention } from '../../game/mention';
import { counts } from '../../game/roll';
import type { RollRequest } from '../../game/roll-request';
import type { RollDice, RollRules } from '../../game/roll-rules';
import { best, byId } from '../../lists';
import { refuse } from '../../refusal';
import { hasActed, isUnranked, markUsed, requireOwnTurn } from '../../turns/turns';
import { requireActionLeft } from './fight';
import type { Grim, GrimCharacter, GrimPlay } from './game';
import { TREATING_SKILLS } from './lists';
import { armorOf, itemsUsed, modifiersOf, ritualCost } from './modifiers';
import {
  coverRoll,
  grimRollSchema,
  highlight,
  judge,
  rollText,
  throwWithEdge,
  type GrimRoll,
} from './outcome';
import { matters, settleRoll } from './settle';
import { requireAlive } from './sheet';
import { skillsOf } from './statline';
import {
  USUAL_DC,
  choiceSchema,
  coverTerms,
  describeTerms,
  edgeOf,
  isAction,
  termsSchema,
  type Choice,
  type Terms,
} from './terms';

type Request = RollRequest<Grim>;

/** Picks a skill only for a treatment, where the rules name the skills. Otherwise a person must choose one. */
function usualChoice(play: GrimPlay, character: GrimCharacter, { kind }: Terms): Choice {
  const fitting =
    kind === 'treat' ? skillsOf(character, play).filter(({ id }) => TREATING_SKILLS.includes(id)) : [];
  return { skillId: best(fitting, ({ level }) => level)?.id ?? null, aidIds: [] };
}

function opponent(play: GrimPlay, { terms }: Request): GrimCharacter | undefined {
  return terms.kind === 'attack' ? play.character(terms.characterId) : undefined;
}

function checkTreatment(
  play: GrimPlay,
  healer: GrimCharacter,
  { characterId, traumaId }: Extract<Terms, { kind: 'treat' }>,
): void {
  if (characterId === healer.id) refuse('Nobody can treat their own trauma.');
  const { tried } = play.board.camp ?? refuse('Trauma is treated during an uninterrupted rest.');
  const patient = play.character(characterId);
  if (patient.side !== 'party' || healer.side !== 'party')
    refuse('It takes one party member to treat another.');
  const trauma = byId(requireAlive(patient).traumas, traumaId) ?? refuse('That trauma is gone.', 'not-found');
  if (byId(tried, traumaId)) refuse(`${trauma.name} has had its one try this rest.`);
}

function measure(play: GrimPlay, terms: Terms, dice: RollDice): Pick<GrimRoll, 'opposing' | 'difficulty'> {
  if (terms.kind === 'attack') {
    const target = play.character(terms.characterId);
    return {
      opposing: { who: mention(target), faces: [], modifiers: [] },
      difficulty: armorOf(target, play),
    };
  }
  if (terms.kind === 'save' && terms.effectBonus !== null) {
    const modifiers = terms.effectBonus === 0 ? [] : [{ source: 'Strength', value: terms.effectBonus }];
    return {
      opposing: {
        who: { characterId: null, name: 'The effect' },
        faces: rollMany(dice.opposing, 2),
        modifiers,
      },
      difficulty: null,
    };
  }
  return {
    opposing: null,
    difficulty: 'dc' in terms ? terms.dc : terms.kind === 'initiative' ? null : USUAL_DC,
  };
}

export const rolls: RollRules<Grim> = {
  choice: choiceSchema,
  terms: termsSchema,
  roll: grimRollSchema,
  usualChoice,
  describe: describeTerms,
  coverTerms,
  opponent,
  judge,
  matters,
  settle: settleRoll,
  cover: coverRoll,
  text: rollText,
  highlight,
  compulsory: ({ kind }) => kind === 'resolve' || kind === 'save',

  check(play, request) {
    const { characterId, choice, terms, called } = request;
    const character = requireAlive(play.character(characterId));
    const target = opponent(play, request);
    modifiersOf(character, choice, terms, play);
    if ('dc' in terms && terms.dc === null && !(terms.kind === 'save' && terms.effectBonus !== null))
      refuse('Say what the DC is.', 'invalid');
    if (terms.kind === 'initiative' && !isUnranked(play.board, characterId))
      refuse(`${character.name} has no initiative to roll.`);
    if (terms.kind === 'treat') checkTreatment(play, character, terms);
    if (isAction(terms) && !called) requireOwnTurn(play.board, character);
    if (target && !called) requireActionLeft(play, character);
    if (target?.id === characterId) refuse(`${character.name} needs someone else to attack.`);
    if (target) discreetly(play.actor, target, () => requireAlive(target));
  },

  throw(play, { characterId, choice, terms }, dice) {
    const character = play.character(characterId);
    const edge = edgeOf(terms);
    const own = {
      who: mention(character),
      ...throwWithEdge(dice.own, edge),
      modifiers: modifiersOf(character, choice, terms, play),
    };
    const stakes = {
      damage: terms.kind === 'save' ? terms.damage : 0,
      mental: 'mental' in terms && terms.mental,
      weapons: itemsUsed(character, choice).flatMap((item) =>
        item.damage === 0 ? [] : { id: item.id, damage: item.damage },
      ),
      trauma: terms.kind === 'treat' ? { characterId: terms.characterId, traumaId: terms.traumaId } : null,
    };
    return judge({
      id: play.newId(),
      kind: terms.kind,
      own,
      ...measure(play, terms, dice),
      edge,
      stakes,
      ...(terms.kind === 'treat' && { patient: mention(play.character(terms.characterId)) }),
      ...(terms.kind === 'attack' && hasActed(play.board, characterId) && { extra: true }),
      pushedFrom: null,
      success: false,
      degree: null,
    });
  },

  pay(play, { characterId, choice, terms, visibility }, { id, own }) {
    const used = { ...choice, aidIds: choice.aidIds.filter((aidId) => counts(own, aidId)) };
    play.edit(characterId, (sheet) => {
      sheet.supplies -= ritualCost(sheet, used);
      for (const item of itemsUsed(sheet, used)) if (item.kit) item.uses--;
      const pushable = sheet.side === 'party' && terms.kind !== 'initiative' && visibility !== 'blind';
      sheet.lastRoll = pushable ? id : null;
    });
    if (terms.kind === 'treat') play.editBoard(({ camp }) => camp?.tried.push({ id: terms.traumaId }));
    const firstRoll = play.board.turns?.currentId === characterId && !hasActed(play.board, characterId);
    if (isAction(terms) && firstRoll) markUsed(play, characterId, 'action');
  },

  withTrait: (_play, request, side, skillId) =>
    side === 'own'
      ? { ...request, choice: { ...request.choice, skillId } }
      : refuse('That side has no skill.', 'invalid'),
};
