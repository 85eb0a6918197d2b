import { LIMITS, defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { countField, defineRecord, pick, plainIdField } from '../../core/record';
import { onStage, seesScene } from '../scenes/records';
import { markSchema, storedMark, type Mark } from './fields';
import { isFogged } from './fog';
import type { Point } from './geometry';
import { mapOf, onMap } from './map';

const POINTS_TRIED = 12;

/** A few points along a drawing's line. */
function samplesOf({ kind, points }: Mark): Point[] {
  const [from, to] = points;
  if (kind === 'pen' || !from || !to) {
    const step = Math.ceil(points.length / POINTS_TRIED);
    return points.filter((_point, index) => index % step === 0);
  }
  const shares = [0, 0.25, 0.5, 0.75, 1];
  return shares.flatMap((across) =>
    (kind === 'arrow' ? [across] : shares).map((down) => ({
      x: from.x + across * (to.x - from.x),
      y: from.y + down * (to.y - from.y),
    })),
  );
}

export const drawingRecord = defineRecord({
  type: 'drawing',
  schema: z.object({
    id: plainIdField,
    type: z.literal('drawing'),
    sceneId: plainIdField,
    since: countField,
    authorId: idField(),
    mark: storedMark,
  }),
  project(drawing, viewer, records) {
    const { sceneId, authorId, mark } = drawing;
    if (!seesScene(sceneId, viewer, records)) return null;
    const seen =
      viewer.role === 'gm' ||
      authorId === viewer.seatId ||
      samplesOf(mark).some((point) => !isFogged(records, sceneId, point));
    return seen ? pick(drawing, 'sceneId', 'since', 'authorId', 'mark') : null;
  },
  whileClosed: () => null,
  references: onMap,
  undo: { name: () => 'a drawing' },
});

export type Drawing = z.infer<typeof drawingRecord.schema>;

export const draw = defineCommand({
  type: 'drawing.add',
  summary: 'Draw a line, shape or label on a map.',
  who: 'seated',
  undoTool: 'map',
  input: z.object({ sceneId: idField(), mark: markSchema }),
  run(play: TablePlay, { sceneId, mark }) {
    mapOf(play, sceneId);
    const authorId = play.actor.seatId;
    play.records.put(drawingRecord, {
      id: play.newId(),
      type: 'drawing',
      since: play.seq,
      sceneId,
      authorId,
      mark,
    });
  },
});

export const erase = defineCommand({
  type: 'drawing.erase',
  summary: 'Erase drawings. A player can erase only their own.',
  who: 'seated',
  undoTool: 'map',
  input: z.object({ drawingIds: z.array(idField()).min(1).max(LIMITS.records) }),
  run(play: TablePlay, { drawingIds }) {
    for (const { id, authorId } of drawingIds.map((one) => onStage(play, drawingRecord, one))) {
      if (play.actor.role !== 'gm' && authorId !== play.actor.seatId)
        refuse('You can erase only your own drawings.', 'forbidden');
      play.records.remove(id);
    }
  },
});
