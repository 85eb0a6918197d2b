import type * as z from 'zod';
import type {
  areaSchema,
  cardKindSchema,
  cardTraitSchema,
  clockSchema,
  gridSchema,
  markSchema,
  textKeySchema,
} from './fields';
import type { Point } from './geometry';

export type Grid = z.infer<typeof gridSchema>;
export type Area = z.infer<typeof areaSchema>;
export type Mark = z.infer<typeof markSchema>;
export type Clock = z.infer<typeof clockSchema>;
export type CardTrait = z.infer<typeof cardTraitSchema>;
export type TextKey = z.infer<typeof textKeySchema>;

/** What someone wrote while another person was changing the same text. */
export interface Version {
  id: string;
  key: TextKey;
  text: string;
  seatId: string;
  author: string;
}

/** What scenes and cards share: texts that several people can edit. */
export interface Writing {
  id: string;
  /** The commit that made it, which keeps lists in one order for everyone. */
  since: number;
  title: string;
  /** Markdown. */
  text: string;
  picture: string | null;
  versions: Version[];
}

export interface Scene extends Writing {
  type: 'scene';
}

interface InScene {
  id: string;
  sceneId: string;
}

export interface Card extends Writing, InScene {
  type: 'card';
  kind: z.infer<typeof cardKindSchema>;
  authorId: string;
  hidden: boolean;
  /** The only players who get it. Null is everyone. */
  seatIds: string[] | null;
  clock: Clock | null;
  trait: CardTrait | null;
}

/** A picture at one size, cut into squares of `Tiling.side`. */
export interface TileLevel {
  width: number;
  height: number;
  /** Image ids, row by row. */
  tiles: string[];
}

export interface Tiling {
  side: number;
  /** The full size first, then each half the one before, rounded up, until one tile holds it all. */
  levels: TileLevel[];
}

export interface SceneMap extends InScene {
  type: 'map';
  width: number;
  height: number;
  grid: Grid;
  /** Null for a blank sheet. */
  tiling: Tiling | null;
}

/** What a Universal VTT file says of a map beyond its picture, in pixels. Kept, though nothing reads it yet. */
export interface Scenery extends InScene {
  type: 'scenery';
  walls: Point[][];
  objects: Point[][];
  doors: { from: Point; to: Point; closed: boolean }[];
  /** `color` is #RRGGBBAA. */
  lights: (Point & { range: number; intensity: number; color: string })[];
}

export interface Token extends InScene, Point {
  type: 'token';
  since: number;
  /** Null for a marker, which has a label and no sheet. */
  characterId: string | null;
  label: string;
  /** Across, in cells. */
  size: number;
  /** For a marker. A character's token is hidden when the character is. */
  hidden: boolean;
}

export interface Fog extends InScene {
  type: 'fog';
  /** Whether the whole map is covered, before any patch. */
  filled: boolean;
  /** Later ones lie over earlier ones. */
  patches: { id: string; covers: boolean; area: Area }[];
}

export interface Drawing extends InScene {
  type: 'drawing';
  since: number;
  authorId: string;
  mark: Mark;
}

export type StageRecord = Scene | Card | SceneMap | Scenery | Token | Fog | Drawing;

export function mapId(sceneId: string): string {
  return `map:${sceneId}`;
}

export function sceneryId(sceneId: string): string {
  return `scenery:${sceneId}`;
}

export function fogId(sceneId: string): string {
  return `fog:${sceneId}`;
}
