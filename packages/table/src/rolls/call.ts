import {
  defineCommand,
  definePrompt,
  idField,
  listField,
  listed,
  mention,
  sentence,
  type Game,
  type GameSystem,
  type Mention,
  type RollCall,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';
import { intentField, performRoll, visibilityField } from './make';
import { facesField } from './typed-dice';

export interface CalledRoll<G extends Game = Game> {
  who: Mention;
  call: RollCall<G>;
}

export const calledRoll = ({ rolls }: GameSystem) =>
  definePrompt({
    kind: 'roll.called',
    answer: z.object({ choice: rolls.choice, intent: intentField, faces: facesField.optional() }),
    title: ({ who, call }: CalledRoll) => `The GM asks ${who.name} for ${rolls.describe(call.terms)}`,
    waiting: ({ who, call }) => (call.visibility === 'public' && who.veil !== 'all' ? 'to roll' : null),
    cover: ({ who, call }) => ({
      who,
      call: call.termsHidden ? { ...call, terms: rolls.coverTerms(call.terms) } : call,
    }),
    cancelledBy: ['answerer'],
    fallback: (play: TablePlay, { call }) => ({
      choice: call.choice ?? rolls.usualChoice(play, play.character(call.characterId), call.terms),
    }),
    run(play: TablePlay, { call }, { choice, intent, faces }) {
      performRoll(play, { ...call, choice, faces, intent: intent || call.intent });
    },
  });

export const callForRoll = (system: GameSystem) =>
  defineCommand({
    type: 'roll.call',
    summary: 'Ask characters to roll. Each gets a prompt.',
    who: 'gm',
    undo: 'action',
    input: z.object({
      characterIds: listField('characters in one call', idField()).min(1, 'Choose who should roll.'),
      terms: system.rolls.terms,
      termsHidden: z.boolean().default(false),
      choice: system.rolls.choice.nullable().default(null),
      visibility: visibilityField,
      intent: intentField,
    }),
    run(play: TablePlay, { characterIds, ...call }) {
      const characters = [...new Set(characterIds)].map((id) => play.character(id));
      for (const character of characters) {
        const characterId = character.id;
        play.ask(
          play.game.promptKind('roll.called'),
          { characterId },
          { who: mention(character), call: { ...call, characterId } },
        );
      }
      const secret = call.visibility !== 'public' || characters.some(({ hidden }) => hidden);
      const names = listed(characters.map(({ name }) => name));
      const asked = `${play.actor.name} asked ${names} for ${system.rolls.describe(call.terms)}`;
      play.note(sentence(call.intent ? `${asked}, to ${call.intent}` : asked), {
        readers: secret ? 'gm' : 'public',
      });
    },
  });
