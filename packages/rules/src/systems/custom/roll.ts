import { reusedDice } from '../../dice/source';
import { isVeiled } from '../../game/character';
import { mention, type Mention } from '../../game/mention';
import { modifierTotal, type Consequence } from '../../game/roll';
import type { RollRequest } from '../../game/roll-request';
import type { RollRules } from '../../game/roll-rules';
import { refuse } from '../../refusal';
import { hasActed, isUnranked, markUsed, setRank } from '../../turns/turns';
import { rulesOf } from './compile';
import type { RollRules as DefinedRoll, Secret } from './compile-roll';
import type { Custom, CustomCharacter, CustomPlay } from './game';
import {
  cover,
  customRollSchema,
  isInitiative,
  outcomeOf,
  rollText,
  type CustomRoll,
  type FieldChange,
} from './outcome';
import { costsOf, resolve, situationOf } from './resolve';
import { isDown, keepUnharmed, valueText, withAdded } from './sheet';
import {
  answersTo,
  candidatesFor,
  choiceSchema,
  rollOf,
  termsSchema,
  withWholeTerms,
  type Answer,
} from './terms';
import { boundsOf, numberIn, valueIn } from './values';

type Request = RollRequest<Custom>;

/** Whose the hidden dice are, when a roll has no target. */
const THE_GM: Mention = { characterId: null, name: 'The GM' };

function opponent(play: CustomPlay, { terms: { targetId }, choice }: Request): CustomCharacter | undefined {
  const aims = rulesOf(play.options).rolls.get(choice.roll)?.hasTarget;
  return aims && targetId !== undefined ? play.character(targetId) : undefined;
}

function secretsOf(answers: readonly Answer[], target: CustomCharacter | undefined): Secret[] {
  const secrets: Secret[] = answers.some(({ hidden }) => hidden) ? ['terms'] : [];
  return target && isVeiled(target) ? [...secrets, 'target'] : secrets;
}

/** The number that a correction calls the difficulty. */
function difficultyId({ asks }: DefinedRoll): string | undefined {
  return asks.find(({ gm, among }) => gm && !among)?.id;
}

/** Refuses a roll that a character cannot pay for. */
export function requireAffordable(
  { options }: Pick<CustomPlay, 'options'>,
  { name, values: held }: CustomCharacter,
  costs: readonly FieldChange[],
): void {
  const rules = rulesOf(options);
  let values = held;
  for (const { field: id, label, add } of costs) {
    const field = rules.fields.get(id);
    if (!field) continue;
    const [lowest, highest] = boundsOf(rules, values, field);
    const after = numberIn(rules, values, id) + add;
    if (after < lowest) refuse(`${name} has too little ${label} for that.`);
    if (after > highest) refuse(`${name} cannot take any more ${label} for that.`);
    values = withAdded(rules, values, field, add);
  }
}

/** A blind roll is applied later, by when its character or its field may be gone. */
function change(play: CustomPlay, who: Mention | undefined, { field: id, add }: FieldChange): Consequence[] {
  const rules = rulesOf(play.options);
  const [before, field] = [play.findCharacter(who?.characterId ?? ''), rules.fields.get(id)];
  if (!who || !before || !field) return [];
  const values = withAdded(rules, before.values, field, add);
  const [from, to] = [before.values, values].map((all) => valueText(valueIn(all, id)));
  if (from === to) return [];
  play.edit(before.id, (sheet) => {
    keepUnharmed(rules, sheet, before.values, [id]);
    sheet.values = values;
  });
  const falls = !isDown(before, play.options) && isDown({ values }, play.options);
  const end = falls ? ', and is down' : '';
  return [
    {
      who,
      text: `${field.label} ${from} → ${to}${end}`,
      vague: `${field.label} ${add > 0 ? 'rises' : 'falls'}${end}`,
      ...(falls && { falls }),
    },
  ];
}

export const rolls: RollRules<Custom> = {
  choice: choiceSchema,
  terms: termsSchema,
  roll: customRollSchema,
  opponent,
  cover,
  text: rollText,
  outcomeId: ({ outcome }) => outcome.id,
  highlight: (roll) =>
    isInitiative(roll) ? undefined : { outcome: { ...outcomeOf(roll), detail: '' }, striking: false },
  matters: (roll) => isInitiative(roll) || roll.effects.length > 0,
  describe: ({ label }) => (label === undefined ? 'a roll' : `“${label}”`),
  coverTerms: (terms) => ({ ...terms, values: null }),
  completeCall: (play, { choice, terms }) => withWholeTerms(rulesOf(play.options), choice, terms),
  usualChoice: (play, _character, terms) => ({
    roll: terms.roll ?? play.options.rolls[0]?.id ?? '',
    values: {},
  }),

  check(play, request) {
    const { characterId, choice, terms, called } = request;
    const [rules, character] = [rulesOf(play.options), play.character(characterId)];
    const roll = rollOf(rules, choice, terms);
    if (terms.initiative && !isUnranked(play.board, characterId))
      refuse(`${character.name} has no place in the order to roll for.`);
    if (called && terms.roll !== undefined && terms.roll !== roll.id)
      refuse('The GM asked for another roll.');
    if (terms.values === null) refuse('Say what the roll is up against.', 'invalid');
    const target = opponent(play, request);
    if (!target && roll.targetFields.length > 0)
      refuse(`${roll.label} needs a target. Choose one.`, 'invalid');
    if (target && target.status !== 'active') refuse('That target is not in play.');
    const answers = answersTo(rules, roll, character.values, choice, terms);
    requireAffordable(play, character, costsOf(situationOf(rules, roll, answers, character.values)));
  },

  throw(play, request, dice) {
    const { characterId, choice, terms, termsHidden } = request;
    const [rules, character, target] = [
      rulesOf(play.options),
      play.character(characterId),
      opponent(play, request),
    ];
    const roll = rollOf(rules, choice, terms);
    const answers = answersTo(rules, roll, character.values, choice, terms).map((answer, index): Answer =>
      termsHidden && roll.asks[index]?.gm ? { ...answer, hidden: true } : answer,
    );
    const secrets = secretsOf(answers, target);
    // Otherwise, being refused for too few faces would tell them of a hit, and leave no line in the log.
    const typedBlind =
      request.faces !== undefined &&
      play.actor.role !== 'gm' &&
      roll.outcomeTells.some((one) => secrets.includes(one));
    if (typedBlind) secrets.push('outcome');
    const situation = situationOf(rules, roll, answers, character.values, target?.values);
    const { faces, modifiers, ...result } = resolve(situation, dice, secrets);
    const mayHideDice = roll.diceTell.some((secret) => secrets.includes(secret));
    const against = target ? mention(target) : mayHideDice && THE_GM;
    return {
      own: { who: mention(character), faces: faces.own, modifiers },
      opposing: against ? { who: against, faces: faces.opposing, modifiers: [] } : null,
      difficulty: situation.values.get(difficultyId(roll) ?? '') ?? null,
      rollId: roll.id,
      label: roll.label,
      answers,
      ...result,
      ...(typedBlind && { typedBlind }),
    };
  },

  pay(play, { characterId, called }, roll) {
    for (const cost of roll.costs) change(play, roll.own.who, cost);
    const isOwnTurn = play.board.turns?.currentId === characterId && !called;
    if (isOwnTurn && !hasActed(play.board, characterId)) markUsed(play, characterId, 'action');
  },

  withTrait(play, request, side, traitId) {
    const { choice, terms, characterId } = request;
    const [rules, { values }] = [rulesOf(play.options), play.character(characterId)];
    const ask = rollOf(rules, choice, terms).asks.find(
      (one) => !one.gm && candidatesFor(rules, values, one).some(({ id }) => id === traitId),
    );
    if (!ask || side !== 'own') refuse('That roll cannot be made with that.', 'invalid');
    return { ...request, choice: { ...choice, values: { ...choice.values, [ask.id]: traitId } } };
  },

  // A correction replays the table, so the game and the sheets here are as they were when the dice were thrown.
  judge({ hiddenDice: _earlier, ...first }, more, play): CustomRoll {
    const { own, opposing, difficulty } = first;
    if (opposing?.modifiers.length)
      refuse('This roll has one total to adjust, which is the roller’s.', 'invalid');
    const rules = rulesOf(play.options);
    const roll = rollOf(
      rules,
      { roll: first.rollId, values: {} },
      isInitiative(first) ? { initiative: true } : {},
    );
    const answers = first.answers.map((answer) =>
      answer.id === difficultyId(roll) ? { ...answer, value: difficulty ?? answer.value } : answer,
    );
    const target = play.findCharacter(opposing?.who.characterId ?? '');
    const situation = situationOf(
      rules,
      roll,
      answers,
      play.character(own.who.characterId ?? '').values,
      target?.values,
    );
    for (const { ref, ignored } of own.modifiers)
      if (ref !== undefined && ignored) situation.values.set(ref, 0);

    const dice = {
      own: reusedDice(own, more.own),
      opposing: reusedDice(opposing ?? { faces: [] }, more.opposing),
    };
    const adjustment = modifierTotal(own.modifiers.filter(({ ref }) => ref === undefined));
    const { throws, outcome, costs, effects, hiddenDice } = resolve(
      situation,
      dice,
      [...secretsOf(answers, target), ...(first.typedBlind ? (['outcome'] as const) : [])],
      adjustment,
    );
    return {
      ...first,
      own: { ...own, ...dice.own.all() },
      opposing: opposing && { ...opposing, ...dice.opposing.all() },
      answers,
      throws,
      outcome,
      costs,
      effects,
      // Hidden dice that a correction leaves over stay on the card.
      ...((hiddenDice ?? dice.opposing.all().faces.length > 0) && { hiddenDice: true }),
    };
  },

  settle(play, roll) {
    const { own, opposing, throws, effects } = roll;
    if (isInitiative(roll)) setRank(play, own.who.characterId ?? '', [throws[0]?.total ?? 0]);
    return effects.flatMap((effect) => change(play, effect.onTarget ? opposing?.who : own.who, effect));
  },
};
