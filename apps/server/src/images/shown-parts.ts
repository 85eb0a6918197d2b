import { createHash } from 'node:crypto';
import type { Viewer } from '@offcuff/rules';
import {
  PIECE_SIDE,
  cutoutOf,
  mapId,
  mapRecord,
  recordsOf,
  recordsShowingTo,
  shownTo,
  type Box,
  type Cutout,
  type Rulebook,
  type Size,
  type TableState,
  type TileLevel,
} from '@offcuff/table';

/** An archive's map can say that its tiles are larger than any image that it may hold. */
const LARGEST_TILE = 4_096;

/** Where a piece is: an index in a map's levels, and a square of that level. */
export interface PiecePlace {
  sceneId: string;
  level: number;
  column: number;
  row: number;
}

/** A stored tile, placed from the corner of the picture that is made of it, and the pixels of that picture to fill from it. */
interface Source extends Box {
  imageId: string;
  rows: Cutout['rows'];
}

/** A picture that is black but for its sources. Two with one `tag` are the same. */
export interface ShownPart extends Size {
  tag: string;
  sources: Source[];
}

function squareOf(level: Size, side: number, column: number, row: number): Box {
  const [x, y] = [column * side, row * side];
  return { x, y, width: Math.min(side, level.width - x), height: Math.min(side, level.height - y) };
}

/** There is one, unless an archive brought tiles whose side is no multiple of a piece's. */
function tilesUnder(level: TileLevel, side: number, box: Box): (Box & { imageId: string })[] {
  const across = Math.ceil(level.width / side);
  const tiles = [];
  for (let row = Math.floor(box.y / side); row * side < box.y + box.height; row++)
    for (let column = Math.floor(box.x / side); column * side < box.x + box.width; column++) {
      const { x, y, ...size } = squareOf(level, side, column, row);
      tiles.push({ imageId: level.tiles[row * across + column] ?? '', x: x - box.x, y: y - box.y, ...size });
    }
  return tiles;
}

/** Nothing, if there is no such piece or its scene is kept from the viewer. */
export function shownOfPiece(
  state: TableState,
  game: Rulebook,
  viewer: Viewer,
  place: PiecePlace,
): ShownPart | undefined {
  const records = recordsOf(state);
  const map = records.find(mapRecord, mapId(place.sceneId));
  const level = map?.tiling?.levels[place.level];
  if (!map?.tiling || !level || !game.project(map, viewer, records)) return undefined;
  const box = squareOf(level, PIECE_SIDE, place.column, place.row);
  const { width, height } = box;
  if (width <= 0 || height <= 0) return undefined;

  const shown = shownTo(viewer, map, records);
  const { coverage, rows, key } = shown
    ? cutoutOf(shown, level, box)
    : { coverage: 'all', rows: new Array<number[]>(height).fill([0, width]), key: 'all' };
  const tiles = tilesUnder(level, map.tiling.side, box);
  const names = tiles.map(({ imageId, x, y }) => `${imageId}@${x}x${y}`);
  return {
    width,
    height,
    tag: `${names.join('+')}.${width}x${height}.${key}`,
    sources: coverage === 'none' ? [] : tiles.map((tile) => ({ ...tile, rows })),
  };
}

/** Tiles with equal pixels share an id, so one shows what the viewer has seen of it in any of its places. */
export function shownOfImage(
  state: TableState,
  game: Rulebook,
  viewer: Viewer,
  imageId: string,
): ShownPart | 'all' | undefined {
  const places: (Size & Cutout)[] = [];
  for (const record of recordsShowingTo(state, game, viewer, imageId)) {
    if (!mapRecord.is(record) || !record.tiling) return 'all';
    const shown = shownTo(viewer, record, recordsOf(state));
    if (!shown) return 'all';
    const { side, levels } = record.tiling;
    for (const level of levels)
      for (const [at, id] of level.tiles.entries()) {
        if (id !== imageId) continue;
        const across = Math.ceil(level.width / side);
        const box = squareOf(level, side, at % across, Math.floor(at / across));
        const cutout = cutoutOf(shown, level, box);
        if (cutout.coverage === 'all') return 'all';
        places.push({ ...cutout, width: box.width, height: box.height });
      }
  }
  const [first] = places;
  if (!first) return undefined;
  const seen = places.filter(({ coverage }) => coverage === 'part');
  const size = { width: Math.min(first.width, LARGEST_TILE), height: Math.min(first.height, LARGEST_TILE) };
  const keys = seen.map(({ width, height, key }) => `${width}x${height}.${key}`);
  return {
    ...size,
    tag: `${imageId}.${size.width}x${size.height}.${createHash('sha256').update(keys.join()).digest('base64url')}`,
    sources: seen.map(({ width, height, rows }) => ({ imageId, x: 0, y: 0, width, height, rows })),
  };
}
