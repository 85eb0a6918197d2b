import { defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';
import { formsOf, partsOf } from './forms';

export const reveal = defineCommand({
  type: 'entry.reveal',
  summary: 'Show a hidden or blind roll to everyone.',
  who: 'gm',
  input: z.object({ entryId: idField() }),
  run(play: TablePlay) {
    const { entry } = play.history();
    const { heading, data } = partsOf(entry.full);
    const { privacy, ...open } = heading;
    if (privacy !== 'gm' && privacy !== 'blind') refuse('Only a hidden or blind roll can be revealed.');

    const revealed = { ...entry, ...formsOf(play.game.entryKind(heading.kind), open, data, ['all']) };
    play.amend(revealed);
    // The roll may be far up the log by now, so say it again where people are looking.
    play.note(`${play.actor.name} revealed a roll. ${(revealed.cover ?? revealed.full).text}`);
  },
});
