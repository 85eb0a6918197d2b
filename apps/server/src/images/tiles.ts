import { join } from 'node:path';
import type { TileLevel } from '@offcuff/table';
import type { OpenImage, Size } from './decode';

export const TILE_SIDE = 1024;

function sizesFrom({ width, height }: Size): Size[] {
  const half = { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
  return [{ width, height }, ...(Math.max(width, height) > TILE_SIDE ? sizesFrom(half) : [])];
}

/** Cuts every level in one pass over the picture. The levels' `tiles` are the paths of files in `folder`. */
export async function cutTiles(source: OpenImage, folder: string): Promise<TileLevel[]> {
  await source.render((image) =>
    image
      // The default effort takes twice as long, for files a twentieth smaller.
      .webp({ quality: 85, effort: 2 })
      .tile({ layout: 'dz', size: TILE_SIDE, overlap: 0, depth: 'onetile' })
      .toFile(join(folder, 'map.dz')),
  );
  return sizesFrom(source).map(({ width, height }, index, { length }) => {
    // Deep Zoom numbers its levels from the smallest.
    const level = join(folder, 'map_files', String(length - 1 - index));
    const columns = Math.ceil(width / TILE_SIDE);
    const tiles = Array.from({ length: columns * Math.ceil(height / TILE_SIDE) }, (_, at) =>
      join(level, `${at % columns}_${Math.floor(at / columns)}.webp`),
    );
    return { width, height, tiles };
  });
}
