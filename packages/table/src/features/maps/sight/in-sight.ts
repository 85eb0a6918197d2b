import { cached } from '../../../core/cached';
import { cornersOf, type Point, type Size } from '../geometry';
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

function sightFrom(map: Gridded, layout: Layout, eye: Point): Mask {
  return cached(eye, 'sight', [map, layout], () => painter(map).polygon(lineOfSight(layout, eye)).mask);
}

/** What a light reaches. Its range is in pixels. */
export function litBy(map: Gridded, layout: Layout, light: Point, range: number): Mask {
  return cached(light, 'light', [map, layout, range], () =>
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

/** What a token sees where nothing else gives light: its own cell, and as far as its torch reaches. */
function ownLight(map: Gridded, layout: Layout, eye: Eye): Mask {
  return cached(eye, 'own light', [map, layout], () => {
    const half = (Math.max(1, eye.size) * map.grid.size) / 2;
    const square = cornersOf({ x: eye.x - half, y: eye.y - half }, { x: eye.x + half, y: eye.y + half });
    const near = painter(map)
      .polygon(square)
      .stroke({ from: eye, to: eye }, eye.light * map.grid.size);
    return intersection(near.mask, sightFrom(map, layout, eye));
  });
}

/** The union of a mask for each token. Mostly one has moved, so that of the others is kept from the last time. */
function unionFor(
  map: Gridded,
  layout: Layout,
  eyes: readonly Eye[],
  name: string,
  maskOf: typeof ownLight,
): Mask {
  const of = (some: readonly Eye[]): Mask[] => some.map((eye) => maskOf(map, layout, eye));
  if (eyes.length < 3) return unionOf(map, of(eyes));
  const earlier = cached(layout, `tokens for ${name}`, [], () => new WeakSet<Eye>());
  const [still, moved] = [eyes.filter((eye) => earlier.has(eye)), eyes.filter((eye) => !earlier.has(eye))];
  for (const eye of moved) earlier.add(eye);
  return unionOf(map, [cached(layout, name, still, () => unionOf(map, of(still))), ...of(moved)]);
}

/** All that some tokens would see by day. */
export function inLineOf(map: Gridded, layout: Layout, eyes: readonly Eye[]): Mask {
  return unionFor(map, layout, eyes, 'sights', sightFrom);
}

/** What some tokens see between them. In the dark, `lit` is all the light but what they carry. */
export function seenBy(
  map: Gridded,
  layout: Layout,
  eyes: readonly Eye[],
  lit: Mask | undefined,
  inLine = inLineOf(map, layout, eyes),
): Mask {
  return lit ? union(unionFor(map, layout, eyes, 'own lights', ownLight), intersection(inLine, lit)) : inLine;
}

/** Ground, with the faces of the walls around it. */
export function withWallFaces(ground: Mask): Mask {
  return cached(ground, 'faces', [], () => widened(ground));
}
