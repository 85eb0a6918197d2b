import {
  LIMITS,
  attempt,
  defineCommand,
  defineEntry,
  formulaThrow,
  idField,
  inlineFormulas,
  inlineRollSchema,
  listed,
  mention,
  mentionSchema,
  parseFormula,
  refuse,
  rollInline,
  textField,
  usesNames,
  verdictOf,
  withTotals,
  type LabelledRoll,
  type Throw,
} from '@offcuff/rules';
import * as z from 'zod';
import { withLinksAsWords } from '../../core/links-by-id';
import type { TablePlay } from '../../core/play';
import { seatRecord } from '../../core/table';
import { refuseIfVeiled, sheetOfRoller, withNumbersOf } from '../dice/named-numbers';
import { tagSchema, tagsIn } from './tags';

const chatSchema = z.object({
  /** Markdown. */
  message: z.string(),
  speaker: z.string(),
  /** The character whose words these are. */
  as: mentionSchema.optional(),
  /** It tells what the speaker does, and follows on from their name. */
  emote: z.literal(true).optional(),
  to: z.array(z.object({ seatId: z.string(), name: z.string() })).optional(),
  /** One for each [[formula]] in the message, in order. */
  rolls: z.array(inlineRollSchema).optional(),
  tags: z.array(tagSchema).optional(),
  correctedBy: z.string().optional(),
  /** Once this is set, the message is only its rolls. */
  deletedBy: z.string().optional(),
});

export type Chat = z.infer<typeof chatSchema>;

export function chatThrows({ rolls = [], as }: Chat): Throw[] {
  return rolls.map((roll) => formulaThrow(roll, as));
}

export const messageField = textField('A message', LIMITS.message).refine(
  (text) => text.trim() !== '',
  'Type a message first.',
);

/** The message with the tags that its text now has. A whisper tags only those whom it is whispered to. */
export function tagged(play: TablePlay, { tags: earlier, ...chat }: Chat): Chat {
  const tags = tagsIn(chat.message, play.records.all(seatRecord), play.characters()).filter(
    ({ seatId }) => chat.to?.some((listener) => listener.seatId === seatId) ?? true,
  );
  return tags.length > 0 ? { ...chat, tags } : chat;
}

function rollInWords(roll: LabelledRoll): string {
  const verdict = verdictOf(roll);
  return `${roll.total}${roll.label && ` ${roll.label}`} (${roll.formula}${verdict ? `, ${verdict}` : ''})`;
}

export const chatEntry = defineEntry({
  kind: 'chat',
  schema: chatSchema,
  throws: chatThrows,
  text({ message, speaker, as, emote, to, rolls = [], deletedBy }) {
    const whisper = to ? ` whispers to ${listed(to.map(({ name }) => name))}` : '';
    const said = withLinksAsWords(withTotals(message, rolls, rollInWords));
    const name = as?.name ?? speaker;
    if (deletedBy !== undefined) return `${name}${whisper}: (deleted) ${said}`.trim();
    if (!emote) return `${name}${whisper}: ${said}`;
    return to ? `${name}${whisper}: ${name} ${said}` : `${name} ${said}`;
  },
});

export const say = defineCommand({
  type: 'chat.say',
  summary: 'Say something, aloud or as a whisper that only the sender and the seats in `to` see.',
  who: 'seated',
  input: z.object({
    text: messageField,
    // An empty list must never fall back to speaking aloud.
    to: z.array(idField()).min(1, 'Choose someone to whisper to.').max(LIMITS.players).optional(),
    characterId: idField().optional(),
    emote: z.boolean().optional(),
  }),
  run(play: TablePlay, { text: typed, to, characterId, emote }) {
    const text = play.withLinksById(typed, 'in chat');
    const chat: Chat = { message: text, speaker: play.actor.name };
    const character = characterId === undefined ? undefined : play.ownCharacter(characterId);
    if (character) chat.as = mention(character);
    if (emote) chat.emote = true;
    if (to)
      chat.to = [...new Set(to)].map((seatId) => ({
        seatId,
        name: play.records.get(seatRecord, seatId).name,
      }));
    const forGms = to?.every((seatId) => play.records.get(seatRecord, seatId).role === 'gm');
    const fill = (formula: string): string => {
      if (!usesNames(formula)) return formula;
      const sheet = sheetOfRoller(play, character);
      if (!forGms) refuseIfVeiled(sheet);
      return withNumbersOf(play, sheet, formula);
    };
    if (!forGms && inlineFormulas(text).some((dice) => attempt(() => parseFormula(fill(dice))).value?.secret))
      refuse('Whoever reads a message sees its rolls. Whisper it to the GM, or use /gmroll by itself.');
    const rolls = rollInline(text, play.dice(to || character?.hidden ? 'gm' : 'public'), fill);
    if (rolls.length > 0) chat.rolls = rolls;
    play.log(chatEntry, tagged(play, chat), {
      readers: to ?? 'chat',
      about: character?.hidden ? undefined : character,
    });
  },
});
