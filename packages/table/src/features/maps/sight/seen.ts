import { LIMITS, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import { defineRecord, pick, plainIdField, type Lookup } from '../../../core/record';
import { seesScene } from '../../scenes/records';
import { fogId, fogRecord } from '../fog';
import { mapId, mapRecord, onMap, type SceneMap } from '../map';
import type { Mask } from '../mask';
import { MOST_SIGHT_CELLS } from './in-sight';
import { BAND, BAND_ROWS, SPARE_CHARACTERS } from './packed-mask';
import { PACKED_WALLS } from './packed-walls';
import { shownOf } from './shown';
import { PARTY, exploredId, watcherOf, type Watcher } from './watchers';

const cells = z.int().min(1).max(MOST_SIGHT_CELLS);
const packedMask = z.object({
  across: cells,
  down: cells,
  bands: z
    .array(
      z
        .string()
        .max(4 * BAND_ROWS * (MOST_SIGHT_CELLS + 2) + SPARE_CHARACTERS)
        .regex(BAND),
    )
    .max(MOST_SIGHT_CELLS / BAND_ROWS),
});

const exploredSchema = z.object({
  id: z.string(),
  type: z.literal('explored'),
  sceneId: plainIdField,
  watcher: plainIdField,
  ground: packedMask,
  /** The ground that was lit when they last saw it, other than by what they carried. */
  lit: packedMask,
  /** The parts of walls that face the ground, for each square block of the map in reading order. */
  walls: z.array(z.string().regex(PACKED_WALLS)),
});

export type Explored = z.infer<typeof exploredSchema>;
type SeenExplored = Pick<Explored, 'id' | 'type' | 'sceneId' | 'watcher'> & Partial<Explored>;

/** What a watcher has seen of a map. What they see now is not kept, and their browser works it out from this. */
export const exploredRecord = defineRecord({
  type: 'explored',
  schema: exploredSchema,
  idOf: ({ sceneId, watcher }) => exploredId(sceneId, watcher),
  project(explored, viewer, records): SeenExplored | null {
    const { sceneId, watcher } = explored;
    // The GM's browser has the walls themselves, and needs none of this.
    if (viewer.role === 'gm') return pick(explored, 'sceneId', 'watcher');
    const theirs =
      seesScene(sceneId, viewer, records) &&
      watcherOf(viewer, records.find(mapRecord, mapId(sceneId))) === watcher;
    return theirs ? pick(explored, 'sceneId', 'watcher', 'ground', 'lit', 'walls') : null;
  },
  whileClosed: () => null,
  references: (explored) => ({
    partOf: [...onMap(explored).partOf, ...(explored.watcher === PARTY ? [] : [explored.watcher])],
  }),
  // Taking a move back does not unsee anything, but a map that is brought back is still explored.
  undo: { name: () => 'what has been explored', keepsEdits: true },
});

export function exploredBy(records: Lookup, sceneId: string, watcher: Watcher): Explored | undefined {
  return records.find(exploredRecord, exploredId(sceneId, watcher));
}

/** The part of a map whose picture and drawings a viewer may have, or nothing if that is all of it. */
export function shownTo(viewer: Viewer, map: SceneMap, records: Lookup): Mask | undefined {
  if (viewer.role === 'gm') return undefined;
  const watcher = watcherOf(viewer, map);
  const explored = watcher === undefined ? undefined : exploredBy(records, map.sceneId, watcher);
  return shownOf(map, records.find(fogRecord, fogId(map.sceneId)), explored?.ground);
}

export function sightingId(subjectId: string): string {
  return `sighting:${subjectId}`;
}

const watchers = z.array(plainIdField).max(LIMITS.records);

/**
 * Who sees a token now, or has seen a door. Each has a record of its own, so that one coming into sight changes, and
 * sends, nothing about the others.
 */
export const sightingRecord = defineRecord({
  type: 'sighting',
  schema: z.object({
    id: z.string(),
    type: z.literal('sighting'),
    sceneId: plainIdField,
    subjectId: plainIdField,
    seenBy: watchers,
    /** Those who last saw the door open. */
    openFor: watchers,
  }),
  idOf: ({ subjectId }) => sightingId(subjectId),
  project: (sighting, { role }) =>
    role === 'gm' ? pick(sighting, 'sceneId', 'subjectId', 'seenBy', 'openFor') : null,
  whileClosed: () => null,
  references: (sighting) => ({ partOf: [...onMap(sighting).partOf, sighting.subjectId] }),
  undo: { keepsEdits: true },
});

export type Sighting = Pick<z.infer<typeof sightingRecord.schema>, 'seenBy' | 'openFor'>;

const UNSEEN: Sighting = { seenBy: [], openFor: [] };

export function sightingOf(records: Lookup, subjectId: string): Sighting {
  return records.find(sightingRecord, sightingId(subjectId)) ?? UNSEEN;
}
