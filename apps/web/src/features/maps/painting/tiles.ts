import { PIECE_SIDE, cutoutOf, type Box, type Mask, type SceneMap, type Tiling } from '@offcuff/table';

/** A picture may be stretched by this much before the next size up is fetched. */
const STRETCH = 1.3;

/** A square of a map's picture that is fetched as one image. Its box is in the map's pixels. */
export interface Square extends Box {
  /** No other square of this picture has it. */
  id: string;
  level: number;
  /** A stored tile, or else a piece, whose key changes with what is shown of it. */
  source: { imageId: string } | { column: number; row: number; key: string };
}

/** The smallest size that is sharp at this many device pixels per map pixel. */
export function levelFor(map: Pick<SceneMap, 'width'>, { levels }: Tiling, density: number): number {
  const sizes = levels.toSorted((left, right) => left.width * left.height - right.width * right.height);
  const level = sizes.find(({ width }) => width * STRETCH >= map.width * density) ?? sizes.at(-1);
  return level ? levels.indexOf(level) : 0;
}

/**
 * The squares that cover what is `shown` of a box: tiles where all of one is shown, and pieces along the edge.
 * `comesBlanked` names the tiles that the server will not send whole.
 */
export function squaresOver(
  map: Pick<SceneMap, 'width' | 'height'>,
  { side, levels }: Tiling,
  level: number,
  box: Box,
  shown?: Mask,
  comesBlanked?: (imageId: string) => boolean,
): Square[] {
  const size = levels[level];
  if (!size) return [];
  const [across, down] = [map.width / size.width, map.height / size.height];
  const onMap = ({ x, y, width, height }: Box): Box => ({
    x: x * across,
    y: y * down,
    width: width * across,
    height: height * down,
  });
  const cut = (whole: Box, step: number): (Box & { column: number; row: number })[] => {
    const parts = [];
    for (let row = Math.floor(whole.y / step); row * step < whole.y + whole.height; row++)
      for (let column = Math.floor(whole.x / step); column * step < whole.x + whole.width; column++) {
        const [x, y] = [column * step, row * step];
        parts.push({
          column,
          row,
          x,
          y,
          width: Math.min(step, size.width - x),
          height: Math.min(step, size.height - y),
        });
      }
    return parts.filter((part) => overlap(onMap(part), box));
  };
  return cut({ x: 0, y: 0, width: size.width, height: size.height }, side).flatMap((tile): Square[] => {
    const index = tile.row * Math.ceil(size.width / side) + tile.column;
    const imageId = size.tiles[index] ?? '';
    const coverage = shown && cutoutOf(shown, size, tile).coverage;
    if (coverage === 'none') return [];
    if (!shown || (coverage === 'all' && !comesBlanked?.(imageId)))
      return [{ id: `${level} ${index}`, level, source: { imageId }, ...onMap(tile) }];
    return cut(tile, PIECE_SIDE).flatMap((piece) => {
      const { column, row } = piece;
      const { coverage, key } = cutoutOf(shown, size, piece);
      return coverage === 'none'
        ? []
        : { id: `${level} ${column} ${row}`, level, source: { column, row, key }, ...onMap(piece) };
    });
  });
}

export function overlap(one: Box, other: Box): Box | undefined {
  const x = Math.max(one.x, other.x);
  const y = Math.max(one.y, other.y);
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  const height = Math.min(one.y + one.height, other.y + other.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
