import { refuse } from '@offcuff/rules';
import type { History } from '../../core/commit';
import type { StoredEntry } from '../../core/log';
import type { TablePlay } from '../../core/play';
import type { Change } from '../../core/records';
import { takeBack } from '../../core/undo/by-value';
import { pastOf } from '../../core/undo/revise';
import { strike } from '../../core/undo/revise-log';
import { familyOf, standingCommits } from '../../core/undo/timeline';
import { promptRecord } from '../prompts/record';
import type { RollCard } from './card';
import { rejudged, type Correction } from './correction';
import { settle } from './steps';

/** Takes back what followed from a roll, with the answers to any prompts that it opened. Its costs stay paid. */
function retract(play: TablePlay, history: History): void {
  const { memo } = history.entry;
  if (!memo) return;
  const family = familyOf(
    pastOf(play).map(({ commit }) => commit),
    history.entry.seq,
  );
  const steps = [memo.changes];
  const answers = new Set<number>();
  const opened = (id: string): boolean =>
    steps.flat().some((change) => change.id === id && promptRecord.is(change.after));
  const closes = ({ id, before }: Change): boolean => before !== null && opened(id);
  for (const { seq, body } of standingCommits(family)) {
    if (!body.changes.some(closes)) continue;
    steps.push(body.changes);
    answers.add(seq);
  }
  // A prompt that events have overtaken is gone already, and so is in nobody's way.
  const lapsed = ({ id }: Change): boolean =>
    opened(id) && !play.records.peek(id) && !steps.flat().some((change) => change.id === id && !change.after);
  takeBack(
    play,
    steps.flat().filter((change) => !lapsed(change)),
  );
  strike(
    play,
    history.entries.filter(({ seq, full }) => answers.has(seq) || memo.entryIds.includes(full.id)),
  );
}

/** Release 0.1.0 kept no script of a roll, so its rolls cannot be played again. Only their consequences are redone. */
export function correctInPlace(
  play: TablePlay,
  entry: StoredEntry,
  card: RollCard,
  correction: Correction,
): void {
  if (
    [correction.own, correction.opposing].some((side) => side && (side.retyped || side.traitIds.length > 0))
  )
    refuse(
      'That roll is from an older Offcuff, so its trait and faces cannot be changed. Undo it and roll again.',
    );
  retract(play, play.history());
  const dice = play.dice('gm');
  const roll = rejudged(play, card.roll, correction, { own: dice, opposing: dice });
  const consequences = play.game.system.rolls.matters(roll) ? null : [];
  const next: RollCard = { ...card, roll, corrected: true, consequences };
  const unapplied = card.consequences === null || (entry.full.privacy === 'blind' && !entry.memo);
  if (consequences === null && !unapplied) settle(play, entry, next);
  else play.rewrite(entry, next, null);
}
