import { cached } from '../../../core/cached';
import { cornersOf, distanceTo, type Point, type Size } from '../geometry';
import {
  MaskPainter,
  evenMask,
  intersection,
  rasterOf,
  union,
  widened,
  type Mask,
  type Raster,
} from '../mask';
import type { Layout } from './barriers';
import { lineOfSight } from './line-of-sight';

/** As much of a map as sight needs. The server and the browser both work sight out with this file. */
export interface Gridded extends Size {
  grid: { size: number };
}

/** A token, whose `size` and `light` are in the grid's cells. */
export interface Eye extends Point {
  id: string;
  size: number;
  light: number;
}

/** Sight is kept in twelfths of a cell. So `widened` reaches into a wall by just under a quarter of a cell at most. */
const FINENESS = 12;
export const MOST_SIGHT_CELLS = 4_096;
/** A gap narrower than this share of a cell was not meant. */
export const WIDEST_GAP = 0.1;

export function sightRaster(map: Gridded): Raster {
  const cell = Math.max(map.grid.size / FINENESS, Math.max(map.width, map.height) / (MOST_SIGHT_CELLS - 1));
  return cached(map, 'raster', [], () => rasterOf(map, cell));
}

function painter(map: Gridded): MaskPainter {
  return new MaskPainter(evenMask(sightRaster(map), false));
}

export function unionOf(map: Gridded, masks: readonly Mask[]): Mask {
  return masks.length === 0 ? evenMask(sightRaster(map), false) : masks.reduce(union);
}

/** All that a token would see by day. Only the latest is kept for each, as the rest would slow garbage collection. */
export function sightFrom(map: Gridded, layout: Layout, eye: Eye): Mask {
  return cached(
    layout,
    `sight of ${eye.id}`,
    [map, eye],
    () => painter(map).polygon(lineOfSight(layout, eye)).mask,
  );
}

/** What a light reaches. Its range is in pixels, and a door beyond it changes nothing. */
export function litBy(map: Gridded, layout: Layout, light: Point, range: number): Mask {
  const doors = [...layout.open.values()].filter((door) => distanceTo(door, light) <= range);
  return cached(light, 'light', [map, layout.barriers, range, ...doors], () =>
    intersection(
      painter(map).stroke({ from: light, to: light }, range).mask,
      painter(map).polygon(lineOfSight(layout, light, range)).mask,
    ),
  );
}

export function litByTokens(map: Gridded, layout: Layout, tokens: readonly Eye[]): Mask[] {
  return tokens
    .filter(({ light }) => light > 0)
    .map((token) => litBy(map, layout, token, token.light * map.grid.size));
}

/** The light that is in a token's line of sight. */
export function lightSeenFrom(map: Gridded, layout: Layout, eye: Eye, lit: Mask): Mask {
  const inLine = sightFrom(map, layout, eye);
  return cached(layout, `light seen from ${eye.id}`, [inLine, lit], () => intersection(inLine, lit));
}

/** What a token sees. In the dark that is its own cell, as far as its torch reaches, and what is `lit` by anything else. */
export function seenFrom(map: Gridded, layout: Layout, eye: Eye, lit: Mask | undefined): Mask {
  const inLine = sightFrom(map, layout, eye);
  if (!lit) return inLine;
  return cached(layout, `seen from ${eye.id}`, [inLine, lit], () => {
    const half = (Math.max(1, eye.size) * map.grid.size) / 2;
    const square = cornersOf({ x: eye.x - half, y: eye.y - half }, { x: eye.x + half, y: eye.y + half });
    const own = painter(map)
      .polygon(square)
      .stroke({ from: eye, to: eye }, eye.light * map.grid.size);
    return union(intersection(inLine, own.mask), lightSeenFrom(map, layout, eye, lit));
  });
}

/** Ground, with the faces of the walls around it. */
export function withWallFaces(ground: Mask): Mask {
  return cached(ground, 'faces', [], () => widened(ground));
}
