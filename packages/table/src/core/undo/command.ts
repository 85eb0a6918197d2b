import { defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import { refuseIfImported } from '../commit';
import { tidy } from '../decide';
import type { TablePlay } from '../play';
import { mayUndo } from './obstacles';
import { alsoField, revise } from './revise';
import { UNDO, standingCommits } from './timeline';

export const undo = defineCommand({
  type: UNDO,
  summary:
    'Undo what an entry records, with the answers to its prompts. A player can undo only their own edits.',
  who: 'seated',
  input: z.object({ entryId: idField(), also: alsoField }),
  needs: ({ entryId }) => ({ entryId, replay: true }),
  run(play: TablePlay, { also }) {
    const history = play.history();
    const { entry } = history;
    if (!mayUndo(play, standingCommits(history.commits)))
      refuse('You can undo only your own edits, on what is still yours. Ask the GM.', 'forbidden');
    if (!entry.full.undo) refuse('That cannot be undone.');
    if (entry.full.struck) refuse('That has already been undone.');
    refuseIfImported(history, 'undone');

    play.parent = entry.seq;
    revise(play, { drop: entry.seq, also });
    tidy(play);
  },
});
