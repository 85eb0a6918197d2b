import {
  VISIBILITIES,
  attempt,
  defineCommand,
  definePrompt,
  idField,
  isPresent,
  listField,
  listed,
  mentionSchema,
  modifierSchema,
  refuse,
  sentence,
  type GameSystem,
  type Refusal,
  type RollCall,
  type RollRequest,
  type RollRules,
} from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { authorSchema } from '../../core/table';
import { facesField } from '../dice/roll';
import {
  approveOrRoll,
  askToRoll,
  checkFaces,
  checkRoll,
  completed,
  intentField,
  performRoll,
  visibilityField,
  type Approval,
  type CalledRoll,
  type Defence,
} from './steps';

const callFields = {
  characterId: idField(),
  termsHidden: z.boolean(),
  visibility: z.enum(VISIBILITIES),
  intent: z.string(),
  called: z.boolean().optional(),
};

function callSchema(rolls: RollRules): z.ZodType<RollCall> {
  return z.object({ ...callFields, terms: rolls.terms, choice: rolls.choice.nullable() });
}

function requestSchema(rolls: RollRules): z.ZodType<RollRequest> {
  const { choice, terms } = rolls;
  const faces = facesField.optional();
  return z.object({ ...callFields, terms, choice, faces, opposingFaces: faces, defence: choice.optional() });
}

function usualChoice(play: TablePlay, { characterId, terms }: RollCall): unknown {
  return play.game.system.rolls.usualChoice(play, play.character(characterId), terms);
}

/** Why a call cannot be answered with a choice, or by default with the character's usual one. */
function whyCannotRoll(
  play: TablePlay,
  call: RollCall,
  choice = usualChoice(play, call),
): Refusal | undefined {
  return attempt(() => checkRoll(play, { ...call, choice })).refusal;
}

export const calledRoll = ({ rolls }: GameSystem) =>
  definePrompt({
    kind: 'roll.called',
    schema: z.object({ who: mentionSchema, call: callSchema(rolls), approved: z.boolean() }),
    answer: z.object({
      choice: rolls.choice,
      intent: intentField,
      faces: facesField.optional(),
      opposingFaces: facesField.optional(),
    }),
    title: ({ who, call, approved }: CalledRoll) =>
      approved
        ? `The GM agreed: ${who.name} rolls ${rolls.describe(call.terms)}`
        : `The GM asks ${who.name} for ${rolls.describe(call.terms)}`,
    waiting: ({ who, call }) => (call.visibility === 'public' && who.veil !== 'all' ? 'to roll' : null),
    cover: (called) => {
      const { call } = called;
      return call.termsHidden
        ? { ...called, call: { ...call, terms: rolls.coverTerms(call.terms) } }
        : called;
    },
    cancelledBy: ['answerer'],
    compulsory: ({ call }) => rolls.compulsory?.(call.terms) ?? false,
    stands: (play: TablePlay, { call }) =>
      !whyCannotRoll(play, call) || (call.choice !== null && !whyCannotRoll(play, call, call.choice)),
    fallback: (play: TablePlay, { call }) => ({
      choice:
        call.choice === null || whyCannotRoll(play, call, call.choice)
          ? usualChoice(play, call)
          : call.choice,
    }),
    run(play: TablePlay, { call }, { intent, ...answer }) {
      // The player was asked, so a hidden roll is theirs to see even when the GM answers for them.
      const visibility = call.visibility === 'gm' ? 'shared' : call.visibility;
      approveOrRoll(
        play,
        { ...call, ...answer, visibility, intent: intent || call.intent },
        dequal(answer.choice, call.choice),
      );
    },
  });

export const callForRoll = ({ rolls }: GameSystem) =>
  defineCommand({
    type: 'roll.call',
    summary: 'Ask characters to roll. Each who is here and able to gets a prompt.',
    who: 'gm',
    undo: 'action',
    input: z.object({
      characterIds: listField('characters in one call', idField()).min(1, 'Choose who should roll.'),
      terms: rolls.terms,
      termsHidden: z.boolean().default(false),
      choice: rolls.choice.nullable().default(null),
      visibility: visibilityField,
      intent: intentField,
    }),
    run(play: TablePlay, { characterIds, ...asking }) {
      const call = completed(play, { ...asking, characterId: '', called: true });
      const present = [...new Set(characterIds)].map((id) => play.character(id)).filter(isPresent);
      const refusals = present.map(({ id }) => whyCannotRoll(play, { ...call, characterId: id }));
      const characters = present.filter((_character, index) => !refusals[index]);
      if (characters.length === 0)
        refuse(refusals[0]?.message ?? 'Nobody you chose is in play and here.', refusals[0]?.code);
      for (const { id } of characters) askToRoll(play, { ...call, characterId: id });
      const secret = call.visibility !== 'public' || characters.some(({ hidden }) => hidden);
      const asked = `${play.actor.name} asked ${listed(characters.map(({ name }) => name))} for ${rolls.describe(call.terms)}`;
      play.note(sentence(call.intent ? `${asked}, to ${call.intent}` : asked), {
        readers: secret ? 'gm' : 'public',
        naming: characters.map(({ id }) => id),
      });
    },
  });

export const approvalPrompt = ({ rolls }: GameSystem) =>
  definePrompt({
    kind: 'roll.approval',
    schema: z.object({ who: mentionSchema, request: requestSchema(rolls) }),
    answer: z.object({ choice: rolls.choice, terms: rolls.terms, termsHidden: z.boolean().default(false) }),
    title: ({ who, request }: Approval) => `${who.name} wants to roll ${rolls.describe(request.terms)}`,
    waiting: ({ who, request }) => (request.visibility === 'public' ? `to approve ${who.name}’s roll` : null),
    cancelledBy: ['asker'],
    stands: (play: TablePlay, { request }) => !attempt(() => checkRoll(play, request)).refusal,
    fallback: (_play, { request: { choice, terms, termsHidden } }) => ({ choice, terms, termsHidden }),
    run(play: TablePlay, { request }, adjusted) {
      const { characterId, visibility, intent, called } = request;
      const call = completed(play, { characterId, visibility, intent, called, ...adjusted });
      const character = checkRoll(play, call);
      // The player still presses Roll, so that their browser takes part in the dice.
      askToRoll(play, call, true);
      play.note(`${play.actor.name} approved ${character.name}’s roll.`, {
        about: character,
        readers: visibility === 'public' ? 'seated' : 'shared',
      });
    },
  });

export const defencePrompt = ({ rolls }: GameSystem) =>
  definePrompt({
    kind: 'roll.defence',
    schema: z.object({
      attacker: mentionSchema,
      defender: mentionSchema,
      terms: rolls.terms,
      declared: z.array(modifierSchema),
      intent: z.string(),
      begunBy: authorSchema,
      request: requestSchema(rolls).nullable(),
    }),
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
