import { defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import { formsOf, partsOf } from '../../core/entry-forms';
import type { TablePlay } from '../../core/play';
import { defineFeature } from '../../core/rulebook';

const STILL_IN_SIGHT = 3;

const reveal = defineCommand({
  type: 'entry.reveal',
  summary: 'Show a hidden or blind roll to everyone.',
  who: 'gm',
  input: z.object({ entryId: idField() }),
  needs: ({ entryId }) => ({ entryId }),
  run(play: TablePlay) {
    const { entry } = play.history();
    const { heading, data } = partsOf(entry.full);
    const { privacy, seenBy, ...open } = heading;
    if ((privacy !== 'gm' && privacy !== 'blind') || !play.game.entryKind(heading.kind).isRoll)
      refuse('Only a hidden or blind roll can be revealed.');

    const revealed = formsOf(play.game.entryKind(heading.kind), { ...open, revealed: true }, data, ['all']);
    play.amend(entry, revealed);
    // A roll that is far up the log by now is told again where people are looking.
    const retold = play.seq - entry.seq > STILL_IN_SIGHT ? ` ${(revealed.cover ?? revealed.full).text}` : '';
    play.note(`${play.actor.name} revealed a roll.${retold}`);
  },
});

export const log = defineFeature({ commands: [reveal] });
