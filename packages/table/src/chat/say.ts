import {
  LIMITS,
  defineCommand,
  idField,
  listed,
  mention,
  rollInline,
  textField,
  withTotals,
  type InlineRoll,
  type EntryKind,
  type Mention,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';

export interface Chat {
  /** Markdown. */
  message: string;
  speaker: string;
  /** The character whose words these are. */
  as?: Mention;
  to?: { seatId: string; name: string }[];
  /** One for each [[formula]] in the message, in order. */
  rolls?: InlineRoll[];
  correctedBy?: string;
  /** Once this is set, the message is only its rolls. */
  deletedBy?: string;
}

export const messageField = textField('A message', LIMITS.message).refine(
  (text) => text.trim() !== '',
  'Type a message first.',
);

export const chatEntry: EntryKind<Chat, 'chat'> = {
  kind: 'chat',
  text({ message, speaker, as, to, rolls = [], deletedBy }) {
    const whisper = to ? ` whispers to ${listed(to.map(({ name }) => name))}` : '';
    const said = withTotals(message, rolls, ({ total, formula }) => `${total} (${formula})`);
    return `${as?.name ?? speaker}${whisper}: ${deletedBy === undefined ? said : `(deleted) ${said}`.trim()}`;
  },
};

export const say = defineCommand({
  type: 'chat.say',
  summary: 'Say something, aloud or as a whisper that only the sender and the seats in `to` see.',
  who: 'seated',
  input: z.object({
    text: messageField,
    // An empty list must never fall back to speaking aloud.
    to: z.array(idField()).min(1, 'Choose someone to whisper to.').max(LIMITS.players).optional(),
    characterId: idField().optional(),
  }),
  run(play: TablePlay, { text, to, characterId }) {
    const chat: Chat = { message: text, speaker: play.actor.name };
    const character = characterId === undefined ? undefined : play.ownCharacter(characterId);
    if (character) chat.as = mention(character);
    if (to)
      chat.to = [...new Set(to)].map((seatId) => ({ seatId, name: play.records.get('seat', seatId).name }));
    const rolls = rollInline(text, play.dice(to || character?.hidden ? 'gm' : 'public'));
    if (rolls.length > 0) chat.rolls = rolls;
    play.log(chatEntry, chat, { readers: to ?? 'chat', about: character?.hidden ? undefined : character });
  },
});
