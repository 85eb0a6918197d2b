import { cached } from '../../../core/cached';
import { clearOf, type Painted } from '../fog-mask';
import type { Box } from '../geometry';
import { cellsUnder, evenMask, intersection, resampled, rowsIn, touches, type Mask, type Row } from '../mask';
import { sightRaster, withWallFaces, type Gridded } from './in-sight';
import { unpacked, type PackedMask } from './packed-mask';

/** The part of a map that a player is shown, given the ground that they have explored, or nothing if that is all of it. */
export function shownOf(
  map: Gridded & { sight: { mode: string } },
  fog: Painted | undefined,
  ground: PackedMask | undefined,
): Mask | undefined {
  const clear = clearOf(fog, map);
  if (map.sight.mode === 'off') return clear;
  return cached(ground ?? map, 'shown', [map, clear], () => {
    const seen = ground
      ? withWallFaces(unpacked(ground, sightRaster(map)))
      : evenMask(sightRaster(map), false);
    return clear ? intersection(resampled(seen, clear.raster), clear) : seen;
  });
}

/** Along the edge of what is shown, a picture is fetched in squares of this many pixels. */
export const PIECE_SIDE = 256;
/** A stored picture smears colour by about this many pixels, so that many more are blanked. */
const SMEAR = 2;

/** How much of a tile or a piece is shown. */
export interface Cutout {
  coverage: 'none' | 'part' | 'all';
  /** The pixels that are shown, counted from its own corner. */
  rows: Row[];
  /** It changes whenever the rows do. */
  key: string;
}

const NOTHING: Cutout = { coverage: 'none', rows: [], key: 'none' };

/** Two FNV-style hashes of 32 bits. A browser has no `crypto.subtle` on plain HTTP, and this needs no secrecy. */
function keyOf(rows: readonly Row[]): string {
  let [one, other] = [0x811c9dc5, 0x9e3779b9];
  const add = (value: number): void => {
    one = Math.imul(one ^ value, 0x01000193);
    other = Math.imul(other ^ (other >>> 15) ^ value, 0x85ebca6b);
  };
  for (const row of rows) {
    add(row.length);
    for (const edge of row) add(edge);
  }
  return `${(one >>> 0).toString(36)}-${(other >>> 0).toString(36)}`;
}

/** `box` is in the pixels of `level`, which is the picture at one of its sizes. */
export function cutoutOf(shown: Mask, level: { width: number; height: number }, box: Box): Cutout {
  const { width: across, height: down } = level;
  return cached(shown, `${across} ${down} ${box.x} ${box.y} ${box.width} ${box.height}`, [], () => {
    if (!touches(shown, cellsUnder({ ...shown.raster, width: across, height: down }, box))) return NOTHING;
    const rows = rowsIn(shown, { ...shown.raster, across, down }, SMEAR, box);
    if (rows.every(({ length }) => length === 0)) return NOTHING;
    const isAll = rows.every((row) => row[0] === 0 && row[1] === box.width);
    return { coverage: isAll ? 'all' : 'part', rows, key: keyOf(rows) };
  });
}
