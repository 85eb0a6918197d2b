import { LIMITS, defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { markSchema } from './fields';
import { inSight, mapOf } from './access';

export const draw = defineCommand({
  type: 'drawing.add',
  summary: 'Draw a line, shape or label on a map.',
  who: 'seated',
  input: z.object({ sceneId: idField(), mark: markSchema }),
  run(play: TablePlay, { sceneId, mark }) {
    mapOf(play, sceneId);
    const authorId = play.actor.seatId;
    play.records.put({ id: play.newId(), type: 'drawing', since: play.seq, sceneId, authorId, mark });
  },
});

export const erase = defineCommand({
  type: 'drawing.erase',
  summary: 'Erase drawings. A player can erase only their own.',
  who: 'seated',
  input: z.object({ drawingIds: z.array(idField()).min(1).max(LIMITS.records) }),
  run(play: TablePlay, { drawingIds }) {
    for (const { id, authorId } of drawingIds.map((one) => inSight(play, 'drawing', one))) {
      if (play.actor.role !== 'gm' && authorId !== play.actor.seatId)
        refuse('You can erase only your own drawings.', 'forbidden');
      play.records.remove(id);
    }
  },
});
