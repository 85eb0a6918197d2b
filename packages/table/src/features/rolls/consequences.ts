import { defineCommand, idField, refuse, type Consequence } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { partsOf } from '../../core/log/forms';
import type { StoredEntry } from '../../core/log/entry';
import { standingCommits } from '../../core/undo/timeline';
import type { RollCard } from './card';

/** Applies what follows from a roll, and keeps enough beside its card to take that back. */
export function settle(play: TablePlay, entry: StoredEntry, card: RollCard): void {
  const logged = play.written.length;
  let consequences: Consequence[] = [];
  const changes = play.records.track(() => {
    consequences = play.game.system.rolls.settle(play, card.roll);
  });
  const entryIds = play.written.slice(logged).map(({ full }) => full.id);
  play.rewrite(entry, { ...card, consequences }, { changes, entryIds });
}

/** The roll card that a command names. The command follows from the last one to rewrite it, and is undone with that. */
export function citedCard(play: TablePlay): { entry: StoredEntry; card: RollCard } {
  const history = play.history();
  const { entry } = history;
  if (entry.full.kind !== 'roll') refuse('That entry is not a character’s roll.');
  if (entry.full.struck) refuse('That roll has been undone.');
  if ('superseded' in entry.full)
    refuse('That roll has already been tried again, and the second result stands.');
  const rewrite = standingCommits(history.commits).findLast(({ body }) =>
    body.replaced?.some(({ full }) => full.id === entry.full.id),
  );
  play.parent = (rewrite ?? entry).seq;
  return { entry, card: partsOf(entry.full).data as RollCard };
}

export const applyRoll = defineCommand({
  type: 'roll.apply',
  summary: 'Apply the consequences of a blind roll.',
  who: 'gm',
  undo: 'action',
  input: z.object({ entryId: idField() }),
  run(play: TablePlay) {
    const { entry, card } = citedCard(play);
    if (card.consequences !== null) refuse('That roll has already taken effect.');
    play.note(`${play.actor.name} applied ${card.roll.own.who.name}’s blind roll.`, { readers: 'gm' });
    settle(play, entry, card);
  },
});
