import {
  attempt,
  defineCommand,
  definePrompt,
  idField,
  isPresent,
  listField,
  listed,
  refuse,
  sentence,
  type GameSystem,
  type Refusal,
  type RollCall,
} from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { approveOrRoll } from './approval';
import { askToRoll, type CalledRoll } from './ask';
import { intentField, visibilityField } from './make';
import { checkRoll } from './steps';
import { facesField } from '../dice/typed-dice';

function usualChoice(play: TablePlay, { characterId, terms }: RollCall): unknown {
  return play.game.system.rolls.usualChoice(play, play.character(characterId), terms);
}

/** Why a call cannot be answered with a choice, or by default with the character's usual one. */
function hindrance(play: TablePlay, call: RollCall, choice = usualChoice(play, call)): Refusal | undefined {
  return attempt(() => checkRoll(play, { ...call, choice })).refusal;
}

export const calledRoll = ({ rolls }: GameSystem) =>
  definePrompt({
    kind: 'roll.called',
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
      !hindrance(play, call) || (call.choice !== null && !hindrance(play, call, call.choice)),
    fallback: (play: TablePlay, { call }) => ({
      choice:
        call.choice === null || hindrance(play, call, call.choice) ? usualChoice(play, call) : call.choice,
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
      const call = { ...asking, called: true };
      const present = [...new Set(characterIds)].map((id) => play.character(id)).filter(isPresent);
      const hindrances = present.map(({ id }) => hindrance(play, { ...call, characterId: id }));
      const characters = present.filter((_character, index) => !hindrances[index]);
      if (characters.length === 0)
        refuse(hindrances[0]?.message ?? 'Nobody you chose is in play and here.', hindrances[0]?.code);
      for (const { id } of characters) askToRoll(play, { ...call, characterId: id });
      const secret = call.visibility !== 'public' || characters.some(({ hidden }) => hidden);
      const asked = `${play.actor.name} asked ${listed(characters.map(({ name }) => name))} for ${rolls.describe(call.terms)}`;
      play.note(sentence(call.intent ? `${asked}, to ${call.intent}` : asked), {
        readers: secret ? 'gm' : 'public',
      });
    },
  });
