import { defineCommand, idField, refuse, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { SPECTATOR, onlookers } from '../../core/table';
import { cardRecord, isDealtTo, isWith, markIfPlayers, onStage, type Card } from '../scenes/records';
import { JournalView } from './journal-view';
import type { Readers } from './page';
import { withCommentsClosed } from './reading';
import { blankPage, requireRoomForPages, savePage, tidyPageText } from './saving';

const PICTURE = 'picture.webp';

/** Those who can read a card now, so that one in a scene that is yet to come makes a page for the GM alone. */
function readersOf({ game, records }: TablePlay, card: Card): Readers {
  const players = onlookers(records).filter(({ role }) => role === 'player');
  const reads = (viewer: Viewer): boolean => game.project(card, viewer, records) !== null;
  const seatIds = players.filter(reads).flatMap(({ seatId }) => seatId ?? []);
  const isForAll = isDealtTo(card, SPECTATOR) && seatIds.length === players.length;
  if (isForAll && (seatIds.length > 0 || isWith(card, SPECTATOR, records))) return 'table';
  return seatIds.length > 0 ? seatIds : 'gm';
}

export const pageFromCard = defineCommand({
  type: 'page.fromCard',
  summary: 'Make a page with a card’s text and picture, for those who can read the card now. The card stays.',
  who: 'seated',
  input: z.object({ cardId: idField() }),
  run(play: TablePlay, { cardId }) {
    const card = onStage(play, cardRecord, cardId);
    const { title, picture, clock, trait } = card;
    const source = `card:${cardId}`;
    const made = new JournalView(play.game, play.records, play.actor).pages.find(
      (page) => page.source === source,
    );
    if (made) refuse(`That card is already in the journal, as ${made.title}.`);
    requireRoomForPages(play, 1);
    const parts = [
      picture && `![[${PICTURE}]]`,
      clock && `${clock.filled} of ${clock.segments} segments are filled.`,
      trait && `${trait.name} (${trait.rating})`,
      card.text,
    ];
    const text = tidyPageText(parts.filter(Boolean).join('\n\n'));
    savePage(
      play,
      {
        ...blankPage(play, { title, folder: '', readers: readersOf(play, card), source }),
        ...markIfPlayers(card, play.records),
        ...(card.prepared && { fromPlayers: true }),
      },
      play.actor.role === 'gm' ? text : withCommentsClosed(text),
      picture === null ? [] : [{ name: PICTURE, imageId: picture }],
    );
  },
});
