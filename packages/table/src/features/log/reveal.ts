import { defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { formsOf, partsOf } from '../../core/log/forms';
import { rollKinds } from './search';

const STILL_IN_SIGHT = 3;

export const reveal = defineCommand({
  type: 'entry.reveal',
  summary: 'Show a hidden or blind roll to everyone.',
  who: 'gm',
  input: z.object({ entryId: idField() }),
  run(play: TablePlay) {
    const { entry } = play.history();
    const { heading, data } = partsOf(entry.full);
    const { privacy, seenBy, ...open } = heading;
    if ((privacy !== 'gm' && privacy !== 'blind') || !rollKinds(play.game.system).includes(heading.kind))
      refuse('Only a hidden or blind roll can be revealed.');

    const revealed = formsOf(play.game.entryKind(heading.kind), { ...open, revealed: true }, data, ['all']);
    play.amend(entry, revealed);
    // A roll that is far up the log by now is told again where people are looking.
    const retold = play.seq - entry.seq > STILL_IN_SIGHT ? ` ${(revealed.cover ?? revealed.full).text}` : '';
    play.note(`${play.actor.name} revealed a roll.${retold}`);
  },
});
