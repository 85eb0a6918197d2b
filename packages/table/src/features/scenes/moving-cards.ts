import { defineCommand, idField, refuse, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { onlookers } from '../../core/table';
import { announce, readersOfCard } from './card-lines';
import { keptFor } from './handouts';
import {
  PINNED,
  cardRecord,
  isDealtTo,
  isWith,
  markIfPlayers,
  onStage,
  sceneRecord,
  type Card,
} from './records';

function ownCard(play: TablePlay, cardId: string): Card {
  const card = onStage(play, cardRecord, cardId);
  return play.actor.role === 'gm' || card.authorId === play.actor.seatId
    ? card
    : refuse('Only the GM, or whoever added a card, can pin or move it.', 'forbidden');
}

function sees(play: TablePlay, card: Card, viewer: Viewer): boolean {
  return isDealtTo(card, viewer) && isWith(card, viewer, play.records);
}

export const pinCard = defineCommand({
  type: 'card.pin',
  summary: 'Pin a card to the table, so that it is in every scene. To unpin it, use `card.move`.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ cardId: idField() }),
  run(play: TablePlay, { cardId }) {
    const before = ownCard(play, cardId);
    if (before.sceneId === PINNED) return;
    const card = { ...before, sceneId: PINNED };
    play.records.put(cardRecord, card);
    play.note(`${play.actor.name} pinned the ${card.kind} ${card.title} to the table.`, {
      ...readersOfCard(play, card),
      ...(card.kind === 'handout' && { opens: cardId }),
    });
  },
});

export const moveCard = defineCommand({
  type: 'card.move',
  summary: 'Move a card to a scene, which unpins it. Those who had a handout keep it.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ cardId: idField(), sceneId: idField() }),
  run(play: TablePlay, { cardId, sceneId }) {
    const before = ownCard(play, cardId);
    const scene = onStage(play, sceneRecord, sceneId);
    if (before.sceneId === sceneId) return;
    const card = { ...before, sceneId };
    const viewers = onlookers(play.records);
    const losing = viewers.filter((one) => sees(play, before, one) && !sees(play, card, one));
    const gains = (one: Viewer): boolean => sees(play, card, one) && !sees(play, before, one);
    play.records.put(
      cardRecord,
      card.kind === 'handout' && losing.length > 0 ? keptFor(play, card, losing) : card,
    );
    // The line names a scene, so it is for the GM and whoever moved the card.
    const what = `the ${card.kind} ${card.title}`;
    const did = before.sceneId === PINNED ? `unpinned ${what}, and left it in` : `moved ${what} to`;
    play.note(`${play.actor.name} ${did} ${scene.title}.`, { readers: 'gm', aside: true });
    if (viewers.some(gains)) announce(play, card, gains);
  },
});

export const copyCard = defineCommand({
  type: 'card.copy',
  summary: 'Put a copy of a card in a scene, for the same readers.',
  who: 'gm',
  undo: 'edit',
  input: z.object({ cardId: idField(), sceneId: idField() }),
  run(play: TablePlay, { cardId, sceneId }) {
    const { keptBy, ...original } = onStage(play, cardRecord, cardId);
    const scene = onStage(play, sceneRecord, sceneId);
    const card = {
      ...original,
      id: play.newId(),
      since: play.seq,
      sceneId,
      authorId: play.actor.seatId,
      versions: [],
      ...markIfPlayers(original, play.records),
    };
    play.records.put(cardRecord, card);
    play.note(`${play.actor.name} copied the ${card.kind} ${card.title} to ${scene.title}.`, {
      readers: 'gm',
      aside: true,
    });
    announce(play, card);
  },
});
