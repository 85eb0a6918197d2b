import { LIMITS, defineCommand, idField, listField, refuse, wholeField } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { defineRecord, pick, plainIdField, type References } from '../../core/record';
import { onStage, sceneRecord, seesScene } from '../scenes/records';
import { gridSchema, storedPoint } from './fields';

const SMALLEST_TILE = 256;
const side = z.int().min(1).max(LIMITS.imageSide);

/** A picture at one size, cut into squares. `tiles` are image ids, row by row. */
const levelSchema = z.object({ width: side, height: side, tiles: z.array(idField()) });

const tilingSchema = z
  .object({
    side: side.min(SMALLEST_TILE),
    /** The full size first, then each half the one before, rounded up, until one tile holds it all. */
    levels: listField('levels', levelSchema).min(1),
  })
  .refine(
    ({ side, levels }) =>
      levels.every(
        ({ width, height, tiles }) => tiles.length === Math.ceil(width / side) * Math.ceil(height / side),
      ),
    'A map’s tiles must cover it.',
  );

export function mapId(sceneId: string): string {
  return `map:${sceneId}`;
}

export function sceneryId(sceneId: string): string {
  return `scenery:${sceneId}`;
}

/** The references of anything that lies on a scene's map. */
export function onMap({ sceneId }: { sceneId: string }): Required<Pick<References, 'needs' | 'partOf'>> {
  const ids = [sceneId, mapId(sceneId)];
  return { needs: ids, partOf: ids };
}

export const sightSchema = z.object({
  /** Whose tokens a player sees through. While it is off, only painted fog hides anything. */
  mode: z.enum(['off', 'party', 'own']),
  dark: z.boolean(),
  /** Whether furniture blocks sight. */
  objects: z.boolean(),
});

export const NO_SIGHT: z.infer<typeof sightSchema> = { mode: 'off', dark: false, objects: false };

const mapSchema = z.object({
  id: z.string(),
  type: z.literal('map'),
  sceneId: plainIdField,
  width: side,
  height: side,
  grid: gridSchema,
  /** Null for a blank sheet. */
  tiling: tilingSchema.nullable(),
  sight: sightSchema,
});

/** A closed map has the id of its smallest tile in place of its tiling, for a list of scenes to show. */
type SeenMap = z.infer<typeof mapSchema> & { thumbnail?: string | undefined };

export const mapRecord = defineRecord({
  type: 'map',
  schema: mapSchema,
  upgrades: [(map: object): object => ({ ...map, sight: NO_SIGHT })],
  idOf: ({ sceneId }) => mapId(sceneId),
  project: (map, viewer, records): SeenMap | null =>
    seesScene(map.sceneId, viewer, records)
      ? pick(map, 'sceneId', 'width', 'height', 'grid', 'tiling', 'sight')
      : null,
  whileClosed: (map) => ({
    ...map,
    tiling: null,
    thumbnail: map.tiling?.levels.at(-1)?.tiles[0],
    partial: true,
  }),
  references: ({ sceneId, tiling }) => ({
    needs: [sceneId],
    partOf: [sceneId],
    assets: tiling?.levels.flatMap(({ tiles }) => tiles),
  }),
  asPrep: (map) => map,
  undo: { name: () => 'the map' },
});

/** What a Universal VTT file says of a map beyond its picture, in pixels. It stays as it came, and sight works on a copy. */
export const sceneryRecord = defineRecord({
  type: 'scenery',
  schema: z.object({
    id: z.string(),
    type: z.literal('scenery'),
    sceneId: plainIdField,
    walls: z.array(z.array(storedPoint)),
    objects: z.array(z.array(storedPoint)),
    doors: z.array(z.object({ from: storedPoint, to: storedPoint, closed: z.boolean() })),
    /** `color` is #RRGGBBAA. */
    lights: z.array(
      storedPoint.extend({ range: z.number(), intensity: z.number(), color: z.string().max(100) }),
    ),
  }),
  idOf: ({ sceneId }) => sceneryId(sceneId),
  project: (scenery, { role }) =>
    role === 'gm' ? pick(scenery, 'sceneId', 'walls', 'objects', 'doors', 'lights') : null,
  whileClosed: () => null,
  references: onMap,
  asPrep: (scenery) => scenery,
});

export type TileLevel = z.infer<typeof levelSchema>;
export type Tiling = z.infer<typeof tilingSchema>;
export type SceneMap = z.infer<typeof mapRecord.schema>;
export type Scenery = z.infer<typeof sceneryRecord.schema>;

export function mapOf(play: TablePlay, sceneId: string): SceneMap {
  onStage(play, sceneRecord, sceneId);
  return play.records.find(mapRecord, mapId(sceneId)) ?? refuse('That scene has no map.', 'not-found');
}

const BLANK_CELL = 70;

export const addBlankMap = defineCommand({
  type: 'map.blank',
  summary: 'Give a scene a blank sheet to draw on.',
  who: 'gm',
  input: z.object({
    sceneId: idField(),
    columns: wholeField('The columns', 1, 200).default(24),
    rows: wholeField('The rows', 1, 200).default(18),
  }),
  run(play: TablePlay, { sceneId, columns, rows }) {
    const { title } = play.records.get(sceneRecord, sceneId);
    if (play.records.find(mapRecord, mapId(sceneId))) refuse(`${title} already has a map.`);
    play.records.put(mapRecord, {
      id: mapId(sceneId),
      type: 'map',
      sceneId,
      width: columns * BLANK_CELL,
      height: rows * BLANK_CELL,
      grid: { kind: 'square', size: BLANK_CELL, x: 0, y: 0, drawn: true },
      tiling: null,
      sight: NO_SIGHT,
    });
  },
});

export const setGrid = defineCommand({
  type: 'map.setGrid',
  summary: 'Change any part of a map’s grid.',
  who: 'gm',
  undoTool: 'map',
  input: z.object({ sceneId: idField(), grid: gridSchema.partial() }),
  run(play: TablePlay, { sceneId, grid }) {
    const map = mapOf(play, sceneId);
    play.records.put(mapRecord, { ...map, grid: gridSchema.parse({ ...map.grid, ...grid }) });
  },
});

export const removeMap = defineCommand({
  type: 'map.remove',
  summary: 'Take a map out of its scene, with all that is on it.',
  who: 'gm',
  undo: 'action',
  input: z.object({ sceneId: idField() }),
  run(play: TablePlay, { sceneId }) {
    const { id } = mapOf(play, sceneId);
    play.records.remove(id);
    play.removeParts(id);
    const { title } = play.records.get(sceneRecord, sceneId);
    play.note(`${play.actor.name} removed the map of ${title}.`, { readers: 'gm' });
  },
});
