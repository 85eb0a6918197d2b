import type { NoteOptions, Viewer } from '@offcuff/rules';
import type { Witnesses } from '../../core/log';
import type { TablePlay } from '../../core/play';
import { seatRecord } from '../../core/table';
import { PINNED, isAttended, isWith, textOf, type Card, type Scene } from './records';

/** A line about a card is read by no more people than the card is. `among` narrows them further. */
export function readersOfCard(
  play: TablePlay,
  card: Card,
  among?: Witnesses['only'],
): NoteOptions & Witnesses {
  const { sceneId, hidden, seatIds } = card;
  if (hidden || (sceneId !== PINNED && !isAttended(play, sceneId))) return { readers: 'gm' };
  const only = (viewer: Viewer): boolean => isWith(card, viewer, play.records) && (among?.(viewer) ?? true);
  if (!seatIds) return { readers: 'stage', only };
  const gms = play.records.all(seatRecord).flatMap(({ id, role }) => (role === 'gm' ? id : []));
  return { readers: [...gms, ...seatIds.filter((seatId) => only({ role: 'player', seatId }))] };
}

export function announce(play: TablePlay, card: Card, among?: Witnesses['only']): void {
  const options = readersOfCard(play, card, among);
  if (options.readers === 'gm') return;
  // The GM would take the line to mean that a newcomer has been given someone else's card.
  if (among && card.seatIds?.every((seatId) => !among({ role: 'player', seatId }))) return;
  play.note(`${play.actor.name} put the ${card.kind} ${card.title} on the stage.`, {
    ...options,
    story: true,
    ...(card.kind === 'handout' && {
      opens: card.id,
      beats: [{ kind: 'handout', text: card.title, opens: card.id }],
    }),
  });
}

/** Tells those who can see a card now and could not before. */
export function announceToNewReaders(play: TablePlay, before: Card, card: Card): void {
  const had = before.hidden ? [] : before.seatIds;
  if (!had) return;
  const seatIds = card.seatIds?.filter((id) => !had.includes(id)) ?? null;
  if (before.hidden || seatIds?.length !== 0) announce(play, { ...card, seatIds });
}

/**
 * Gives a line, and so an undo, to a change that could lose someone's work: any to another person's card, and any
 * that empties a text or takes a picture away. A run of them by one person is one line.
 */
export function noteRewriting(
  play: TablePlay,
  before: Card | Scene,
  after: Card | Scene,
  collided = false,
): void {
  const emptied = (['text', 'gmNotes'] as const).some(
    (key) => textOf(before, key) !== '' && textOf(after, key) === '',
  );
  const lostPicture = before.picture !== null && after.picture !== before.picture;
  const anothers = before.type === 'card' && before.authorId !== play.actor.seatId;
  if (!emptied && !lostPicture && !anothers) return;

  const options = after.type === 'card' ? readersOfCard(play, after) : ({ readers: 'gm' } as const);
  const did = `${play.actor.name} ${collided ? 'wrote another version of' : 'edited'}`;
  const note = `${did} the ${after.type === 'card' ? after.kind : 'scene'} ${after.title}.`;
  const history = play.lineToJoin(options);
  const sameRecord = history?.commits[0]?.body.changes.some(({ id }) => id === after.id);
  const newest = sameRecord ? history?.entry : undefined;
  if (!newest?.full.text.startsWith(did)) {
    play.note(note, options);
    return;
  }
  play.parent = newest.seq;
  play.rewrite(newest, { note });
}
