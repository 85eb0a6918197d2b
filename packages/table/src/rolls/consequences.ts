import { defineCommand, idField, refuse, type Consequence } from '@offcuff/rules';
import * as z from 'zod';
import type { History } from '../decide/context';
import type { TablePlay } from '../decide/table-play';
import { partsOf } from '../log/forms';
import type { StoredEntry } from '../log/stored-entry';
import type { Change } from '../state/changes';
import { standingCommits, strike, takeBack } from '../undo/take-back';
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

/** Takes back what followed from a roll, with the answers to any prompts that it opened. Its costs stay paid. */
export function retract(play: TablePlay, history: History): void {
  const { memo } = history.entry;
  if (!memo) return;
  const steps = [memo.changes];
  const answers = new Set<number>();
  const opened = (id: string): boolean =>
    steps.flat().some((change) => change.id === id && change.after?.type === 'prompt');
  const closes = ({ id, before }: Change): boolean => before !== null && opened(id);
  for (const { seq, body } of standingCommits(history)) {
    if (!body.changes.some(closes)) continue;
    steps.push(body.changes);
    answers.add(seq);
  }
  // A prompt that events have overtaken is gone already, and so is in nobody's way.
  const lapsed = ({ id }: Change): boolean =>
    opened(id) && !play.records.peek(id) && !steps.flat().some((change) => change.id === id && !change.after);
  takeBack(
    play,
    steps.map((changes) => changes.filter((change) => !lapsed(change))),
  );
  strike(
    play,
    history.entries.filter(({ seq, full }) => answers.has(seq) || memo.entryIds.includes(full.id)),
  );
}

/** The roll card that a command names. The command follows from the last one to rewrite it, and is undone with that. */
export function citedCard(play: TablePlay): { entry: StoredEntry; card: RollCard } {
  const history = play.history();
  const { entry } = history;
  if (entry.full.kind !== 'roll') refuse('That entry is not a character’s roll.');
  if (entry.full.struck) refuse('That roll has been undone.');
  if ('superseded' in entry.full)
    refuse('That roll has already been tried again, and the second result stands.');
  const rewrite = standingCommits(history).findLast(({ body }) =>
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
