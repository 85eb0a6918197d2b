import { LIMITS, defineCommand, figure, idField, refuse, sum } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { defineRecord, pick, plainIdField, type Lookup } from '../../core/record';
import { isAttended, seesScene } from '../scenes/records';
import { areaSchema, storedArea, type Area } from './fields';
import { boxAround, isInBox, isInPolygon, isNearPath, type Box, type Point } from './geometry';
import { mapId, mapOf, mapRecord, onMap } from './map';

export function fogId(sceneId: string): string {
  return `fog:${sceneId}`;
}

/** Marks fog that was taken away while nobody was in its scene. */
const preparedField = z.literal(true).exactOptional();

export const fogRecord = defineRecord({
  type: 'fog',
  schema: z.object({
    id: z.string(),
    type: z.literal('fog'),
    sceneId: plainIdField,
    /** Whether the whole map is covered, before any patch. */
    filled: z.boolean(),
    prepared: preparedField,
    /** Later ones lie over earlier ones. */
    patches: z
      .array(z.object({ id: idField(), covers: z.boolean(), area: storedArea, prepared: preparedField }))
      .refine(
        (patches) => patches.flatMap(({ area }) => area.points).length <= LIMITS.stage.fogPoints,
        'That is more fog than a map can have.',
      ),
  }),
  idOf: ({ sceneId }) => fogId(sceneId),
  project: (fog, viewer, records) =>
    seesScene(fog.sceneId, viewer, records) ? pick(fog, 'sceneId', 'filled', 'patches') : null,
  whileClosed: () => null,
  references: onMap,
  asPrep(fog, { records, newGm }) {
    if (!newGm) return fog;
    const patches = fog.patches.filter(({ covers, prepared }) => covers || prepared);
    // Clearing a whole map forgets what was covered. Unless sight hides it now, all of it is covered again.
    const wasCleared = !fog.filled && !fog.prepared && !patches.some(({ covers }) => covers);
    return wasCleared && records.find(mapRecord, mapId(fog.sceneId))?.sight.mode === 'off'
      ? { ...fog, filled: true, patches: [] }
      : { ...fog, patches };
  },
  undo: { name: () => 'the fog' },
});

export type Fog = z.infer<typeof fogRecord.schema>;

/** In pixels: only enough to allow for rounding. */
const OUTLINE = 1e-6;

/** One change to the fog asks about every token for every audience, and most areas are nowhere near. */
const bounds = new WeakMap<Area, Box>();

function contains(area: Area, point: Point): boolean {
  const box = bounds.get(area) ?? boxAround(area.points, area.kind === 'brush' ? area.radius : 0);
  bounds.set(area, box);
  if (!isInBox(point, box)) return false;
  const { points } = area;
  if (area.kind === 'brush') return isNearPath(point, points, area.radius);
  // The outline counts, because tokens stop at the map's edge and so does fog that is snapped to it.
  return isInPolygon(point, points) || isNearPath(point, [...points, ...points.slice(0, 1)], OUTLINE);
}

export function isUnderFog(fog: Fog | undefined, point: Point): boolean {
  return fog?.patches.findLast(({ area }) => contains(area, point))?.covers ?? fog?.filled ?? false;
}

export function isFogged(records: Lookup, sceneId: string, point: Point): boolean {
  return isUnderFog(records.find(fogRecord, fogId(sceneId)), point);
}

function evenFog(sceneId: string, filled: boolean): Fog {
  return { id: fogId(sceneId), type: 'fog', sceneId, filled, patches: [] };
}

function asPrepared(play: TablePlay, sceneId: string, covers: boolean): { prepared?: true } {
  return covers || isAttended(play, sceneId) ? {} : { prepared: true };
}

export const paintFog = defineCommand({
  type: 'fog.paint',
  summary: 'Cover an area with fog, or with `covers` false cut it out.',
  who: 'gm',
  undoTool: 'map',
  input: z.object({ sceneId: idField(), covers: z.boolean(), area: areaSchema }),
  run(play: TablePlay, { sceneId, covers, area }) {
    mapOf(play, sceneId);
    const fog = play.records.find(fogRecord, fogId(sceneId)) ?? evenFog(sceneId, false);
    const patches = [
      ...fog.patches,
      { id: play.newId(), covers, area, ...asPrepared(play, sceneId, covers) },
    ];
    const { fogPoints } = LIMITS.stage;
    if (sum(patches.map((patch) => patch.area.points.length)) > fogPoints)
      refuse(
        `A map’s fog can have ${figure(fogPoints)} points. Cover or clear all of it to start afresh.`,
        'limit',
      );
    play.records.put(fogRecord, { ...fog, patches });
  },
});

export const fillFog = defineCommand({
  type: 'fog.fill',
  summary: 'Cover a whole map with fog, or with `covers` false clear it.',
  who: 'gm',
  undoTool: 'map',
  input: z.object({ sceneId: idField(), covers: z.boolean() }),
  run(play: TablePlay, { sceneId, covers }) {
    mapOf(play, sceneId);
    play.records.put(fogRecord, { ...evenFog(sceneId, covers), ...asPrepared(play, sceneId, covers) });
  },
});
