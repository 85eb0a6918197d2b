import * as z from 'zod';
import { idField, listField, wholeField } from '../../fields';
import { defineCommand } from '../../game/command';
import { refuse } from '../../refusal';
import { counted, listed } from '../../words';
import type { GrimPlay } from './game';
import { travellers } from './living';
import { endPushes } from './push';
import { MOST_GOLD } from './sheet';
import { statlineOf } from './statline';

export const work = defineCommand({
  type: 'grim.work',
  summary: 'Pay some characters, or the whole party, for months of work at their trades.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    months: wholeField('Months', 1, 120).default(1),
    characterIds: listField('characters', idField()).optional(),
  }),
  run(play: GrimPlay, { months, characterIds }) {
    const workers = travellers(play).filter(({ id }) => characterIds?.includes(id) ?? true);
    if (workers.length === 0) refuse('There is nobody to work.');
    endPushes(play);
    const wages = workers.map((worker) => {
      const earned = statlineOf(worker, play).wage * months;
      play.edit(worker.id, (sheet) => (sheet.gold = Math.min(MOST_GOLD, sheet.gold + earned)));
      return `${worker.name} earns ${earned > 0 ? `${earned} gold` : 'nothing'}`;
    });
    play.note(`${counted(months, 'month')} of work: ${listed(wages)}.`);
  },
});
