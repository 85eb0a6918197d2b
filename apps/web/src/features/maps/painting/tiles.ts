import type { Box, SceneMap, Tiling } from '@offcuff/table';

/** A picture may be stretched by this much before the next size up is fetched. */
const STRETCH = 1.3;

export interface Tile extends Box {
  imageId: string;
}

/** Returns the tiles that cover a box, at the smallest size that is sharp at this many device pixels per map pixel. */
export function tilesOver(
  map: Pick<SceneMap, 'width' | 'height'>,
  { side, levels }: Tiling,
  box: Box,
  density: number,
): Tile[] {
  const sizes = levels.toSorted((left, right) => left.width * left.height - right.width * right.height);
  const level = sizes.find(({ width }) => width * STRETCH >= map.width * density) ?? sizes.at(-1);
  if (!level) return [];
  const columns = Math.ceil(level.width / side);
  const across = map.width / level.width;
  const down = map.height / level.height;
  return level.tiles
    .map((imageId, index) => {
      const left = (index % columns) * side;
      const top = Math.floor(index / columns) * side;
      const width = Math.min(side, level.width - left) * across;
      const height = Math.min(side, level.height - top) * down;
      return { imageId, x: left * across, y: top * down, width, height };
    })
    .filter((tile) => overlap(tile, box) !== undefined);
}

export function overlap(one: Box, other: Box): Box | undefined {
  const x = Math.max(one.x, other.x);
  const y = Math.max(one.y, other.y);
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  const height = Math.min(one.y + one.height, other.y + other.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
