import { LIMITS, defineCommand, idField, refuse } from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { countField, defineRecord, pick, plainIdField } from '../../core/record';
import { isByGm } from '../../core/table';
import { onStage, seesScene } from '../scenes/records';
import { cached } from '../../core/cached';
import { markSchema, storedMark, type Mark } from './fields';
import { fogId, fogRecord, isUnderFog, type Fog } from './fog';
import {
  boundsOf,
  clipped,
  distance,
  partsWhere,
  pointAlong,
  rounded,
  segmentsOf,
  type Point,
} from './geometry';
import { mapId, mapOf, mapRecord, onMap } from './map';
import { lineOf } from './mark-line';
import { holds, type Mask } from './mask';
import { shownTo } from './sight/seen';

/** The stretches of a drawing's line that lie in a mask. A label goes by its middle. */
function shownParts(mark: Mark, shown: Mask, fog: Fog | undefined): Point[][] | 'all' {
  const line = lineOf(mark);
  const { raster } = shown;
  if (line.length === 1) return line.every((point) => holds(shown, point)) ? 'all' : [];
  const parts: Point[][] = [];
  let isWhole = true;
  for (const segment of segmentsOf(line)) {
    const inside = clipped(segment, boundsOf(raster));
    const found = inside
      ? partsWhere(inside, raster.width / raster.across, (point) => holds(shown, point))
      : [];
    isWhole &&=
      distance(segment.from, segment.to) === 0 ? holds(shown, segment.from) : dequal(found, [segment]);
    for (const { from, to } of found) {
      const last = parts.at(-1);
      if (last && dequal(last.at(-1), from)) last.push(to);
      else parts.push([from, to]);
    }
  }
  // A mask cannot tell which side of the fog's outline a line is on when it runs along it. The outline counts as fog.
  const clear = parts.filter((part) =>
    segmentsOf(part).some((step) => !isUnderFog(fog, pointAlong(step, 0.5))),
  );
  return isWhole && clear.length === parts.length ? 'all' : clear.map((part) => part.map(rounded));
}

const drawingSchema = z.object({
  id: plainIdField,
  type: z.literal('drawing'),
  sceneId: plainIdField,
  since: countField,
  authorId: idField(),
  mark: storedMark,
});

/** Of a drawing that is partly unseen, `parts` are the lines that are seen, and `mark` is the first of them. */
export type Drawing = z.infer<typeof drawingSchema> & { parts?: Point[][] };

export const drawingRecord = defineRecord({
  type: 'drawing',
  schema: drawingSchema,
  project(drawing, viewer, records): Drawing | null {
    const { sceneId, authorId, mark } = drawing;
    const map = records.find(mapRecord, mapId(sceneId));
    if (!map || !seesScene(sceneId, viewer, records)) return null;
    const whole = pick(drawing, 'sceneId', 'since', 'authorId', 'mark');
    const shown = authorId === viewer.seatId ? undefined : shownTo(viewer, map, records);
    const parts = shown
      ? cached(shown, drawing.id, [mark], () =>
          shownParts(mark, shown, records.find(fogRecord, fogId(sceneId))),
        )
      : 'all';
    if (parts === 'all') return whole;
    const [points] = parts;
    return points
      ? { ...whole, mark: { kind: 'pen', points, color: mark.color, weight: mark.weight }, parts }
      : null;
  },
  whileClosed: () => null,
  references: onMap,
  asPrep(drawing, { records, newGm }) {
    if (!newGm) return drawing;
    return isByGm(records, drawing) ? { ...drawing, authorId: newGm.seatId } : null;
  },
  undo: { name: () => 'a drawing' },
});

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
