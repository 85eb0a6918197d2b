import { defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import { requireOwnPast } from '../archive/imported';
import type { TablePlay } from '../decide/table-play';
import { tidy } from '../decide/tidy';
import { partsOf } from '../log/forms';
import { mendStage } from '../stage/mend';
import { UNDO, standingCommits, strike, takeBack } from './take-back';

export const undo = defineCommand({
  type: UNDO,
  summary:
    'Undo what an entry records, with the answers to its prompts. A player can undo only their own edits.',
  who: 'seated',
  input: z.object({ entryId: idField() }),
  run(play: TablePlay) {
    const history = play.history();
    const { entry } = history;
    const commits = standingCommits(history);
    const ownEdit =
      entry.full.undo === 'edit' && commits.every(({ body }) => body.seatId === play.actor.seatId);
    if (play.actor.role !== 'gm' && !ownEdit)
      refuse('You can undo only your own edits. Ask the GM.', 'forbidden');
    if (!entry.full.undo) refuse('That cannot be undone.');
    if (entry.full.struck) refuse('That has already been undone.');
    requireOwnPast(history, 'undone');
    // A sheet that has changed hands is no longer its last player's to change.
    for (const { id, after } of play.actor.role === 'gm' ? [] : commits.flatMap(({ body }) => body.changes))
      if (after?.type === 'character') play.ownCharacter(id);

    play.parent = entry.seq;
    takeBack(
      play,
      commits.map(({ body }) => body.changes),
    );
    mendStage(play);
    const undone = new Set(commits.map(({ seq }) => seq));
    strike(
      play,
      history.entries.filter(({ seq }) => undone.has(seq)),
    );

    // A correction rewrote an older card, which now reads as it did before. Who may read it stays as it is.
    for (const earlier of commits.toReversed().flatMap(({ body }) => body.replaced ?? [])) {
      const current = history.entries.find(({ full }) => full.id === earlier.full.id);
      if (!current || undone.has(current.seq)) continue;
      const full = { ...current.full, struck: earlier.full.struck };
      play.rewrite({ ...current, full }, partsOf(earlier.full).data, earlier.memo);
    }
    tidy(play);
  },
});
