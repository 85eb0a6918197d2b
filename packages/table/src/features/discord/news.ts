import { LIMITS, listed, type Actor, type EntryHeader } from '@offcuff/rules';
import { optionsOf } from '../../core/definition';
import type { Decision } from '../../core/commit';
import { isEntry } from '../../core/entry-forms';
import type { Context } from '../../core/play';
import { recordsOf, type TableState } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { SPECTATOR, actorOf, isOpenTo, seatRecord, tableRecord } from '../../core/table';
import { boardRecord } from '../board/index';
import { characterRecord } from '../characters/record';
import { chatEntry } from '../chat/say';
import { recapWithLinkWords, withLinkWords } from '../journal/links-as-words';
import { recapMarkdown, type Recap } from '../log/recap';
import { sessionEntry } from '../sessions/index';
import { nextGameRecord } from '../sessions/next-game';
import type { DiscordTopic } from './status';
import { discordMessages, discordText } from './text';

/** Something that holds for now. It is announced when its key is first seen. */
export interface Notice {
  key: string;
  text: string;
}

export function topicOf(game: Rulebook, entry: EntryHeader): DiscordTopic | undefined {
  if (isEntry(chatEntry, entry)) return 'chat';
  if (isEntry(sessionEntry, entry)) return entry.started ? undefined : 'recap';
  return game.entryKind(entry.kind).isRoll ? 'rolls' : undefined;
}

/** A roll or a message as a line for Discord. Nothing, once it has been undone or deleted. */
export function lineFor(entry: EntryHeader): string | undefined {
  const isChat = isEntry(chatEntry, entry);
  if (entry.struck || (isChat && entry.deletedBy !== undefined && !entry.rolls)) return undefined;
  return isChat ? `💬 ${discordText(withLinkWords(entry.text))}` : `🎲 ${discordText(entry.text)}`;
}

export function recapFor(recap: Recap, withChat: boolean): string {
  const chapters = recap.chapters.map(({ title, lines }) => ({
    title,
    lines: lines.filter(({ kind }) => withChat || kind !== 'said'),
  }));
  const whole = recapMarkdown(recapWithLinkWords({ ...recap, chapters }));
  const messages = discordMessages(whole);
  const { recapMessages } = LIMITS.discord;
  if (messages.length <= recapMessages) return whole;
  return [...messages.slice(0, recapMessages - 1), 'The rest is under Menu → Recap at the table.'].join('\n');
}

/** Discord shows the time in each reader's own zone. The place is left out, as it is for spectators. */
export function nextGameNotice(state: TableState): Notice {
  const game = recordsOf(state).find(nextGameRecord, 'next-game');
  if (!game) return { key: 'next-game none', text: '📅 The next game is called off.' };
  const seconds = Math.floor(game.at / 1_000);
  return { key: `next-game ${seconds}`, text: `📅 The next game is on <t:${seconds}:F>, <t:${seconds}:R>.` };
}

/** One for each player's character that the fight is waiting for, as far as spectators may know. */
export function turnNotices(state: TableState, { system }: Rulebook): Notice[] {
  const records = recordsOf(state);
  const stored = records.find(boardRecord, 'board');
  if (!stored || !isOpenTo(SPECTATOR, 'galleryStage', records)) return [];
  const board = system.board.project(stored.board, SPECTATOR, (id) => records.find(characterRecord, id));
  const { round = 0, characterIds = [] } = system.board.turn?.(board) ?? {};
  return characterIds.flatMap((id) => {
    const character = records.find(characterRecord, id);
    const player = records.find(seatRecord, character?.ownerId ?? '');
    if (!character || !player || character.away || system.characters.isDown(character, optionsOf(records)))
      return [];
    // Spectators learn who plays a character from its sheet.
    const named = !character.numbersHidden && isOpenTo(SPECTATOR, 'gallerySheets', records);
    return { key: `${round} ${id}`, text: named ? `${character.name} (${player.name})` : character.name };
  });
}

export function turnLine(notices: readonly Notice[]): string {
  return `⚔️ Your turn, ${discordText(listed(notices.map(({ text }) => text)))}.`;
}

/** A line in the table's log: from a GM to everyone seated, or with no `actor` from the server to the GMs. */
export function discordNote(
  state: TableState,
  game: Rulebook,
  { note, actor }: { note: string; actor?: Actor },
  context: Context,
): Decision {
  const records = recordsOf(state);
  const founder = records.get(seatRecord, records.get(tableRecord, 'table').founderId);
  const play = game.play(state, actor ?? actorOf(founder), context);
  play.anonymous = !actor;
  play.note(note, { readers: actor ? 'seated' : 'gm' });
  return play.decision();
}
