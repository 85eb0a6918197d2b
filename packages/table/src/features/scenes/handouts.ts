import type { Viewer } from '@offcuff/rules';
import type { TablePlay } from '../../core/play';
import { sceneShownTo, seatRecord } from '../../core/table';
import { NO_SCENE, cardRecord, isDealtTo, type Card } from './records';

/** Call before viewers leave their scenes. Each player keeps the handouts that they can read there. */
export function keepHandouts(play: TablePlay, leaving: readonly Viewer[]): void {
  const { records } = play;
  for (const sceneId of new Set(leaving.flatMap((viewer) => sceneShownTo(viewer, records) ?? []))) {
    const viewers = leaving.filter((viewer) => sceneShownTo(viewer, records) === sceneId);
    for (const card of records.inScene(cardRecord, sceneId))
      if (card.kind === 'handout' && !card.hidden) records.put(cardRecord, keptFor(play, card, viewers));
  }
}

/** A handout as it is once some viewers, who had it on their stage, no longer do. */
export function keptFor({ records }: TablePlay, card: Card, viewers: readonly Viewer[]): Card {
  const given = viewers.flatMap((viewer) => (isDealtTo(card, viewer) ? (viewer.seatId ?? []) : []));
  // Seats that have gone are dropped, so that the list stays within its limit.
  const earlier = card.keptBy?.filter((seatId) => records.find(seatRecord, seatId)) ?? [];
  return { ...card, keptBy: [...new Set([...earlier, ...given])] };
}

/** Takes a handout from those whom it is no longer for. They get it again only by being in its scene. */
export function withoutFormerReaders({ keptBy, ...card }: Card): Card {
  if (!keptBy || card.hidden) return card;
  return { ...card, keptBy: keptBy.filter((seatId) => card.seatIds?.includes(seatId) ?? true) };
}

/** Call before a scene is deleted, so that the handouts which players have kept do not go with it. */
export function rescueHandouts(play: TablePlay, sceneId: string): void {
  for (const card of play.records.inScene(cardRecord, sceneId))
    if (keptFor(play, card, []).keptBy?.length) play.records.put(cardRecord, { ...card, sceneId: NO_SCENE });
}
