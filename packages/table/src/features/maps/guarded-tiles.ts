import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { defineRecord, type StoredRecord } from '../../core/record';
import type { Change } from '../../core/records';
import { mapRecord } from './map';

/** Enough of a hash to know it again. A whole one in a commit would keep its image from being freed. */
const PREFIX = 12;

const retiredSchema = z.object({
  id: z.literal('retiredTiles'),
  type: z.literal('retiredTiles'),
  prefixes: z.array(z.string()),
});

/** The tiles of maps that have gone. They stay in the store while an undo could bring them back. */
export const retiredTilesRecord = defineRecord<z.infer<typeof retiredSchema>, never>({
  type: 'retiredTiles',
  schema: retiredSchema,
  project: () => null,
  undo: false,
});

function prefixesOf(record: StoredRecord | null): string[] {
  const levels = mapRecord.is(record) ? (record.tiling?.levels ?? []) : [];
  return levels.flatMap(({ tiles }) => tiles.map((id) => id.slice(0, PREFIX)));
}

function retired({ records }: TablePlay): string[] {
  return records.find(retiredTilesRecord, 'retiredTiles')?.prefixes ?? [];
}

export function retireTiles(play: TablePlay, changes: readonly Change[]): void {
  const gone = changes.flatMap(({ before, after }) => {
    const kept = new Set(prefixesOf(after));
    return prefixesOf(before).filter((prefix) => !kept.has(prefix));
  });
  if (gone.length > 0)
    play.records.put(retiredTilesRecord, {
      id: 'retiredTiles',
      type: 'retiredTiles',
      prefixes: [...new Set([...retired(play), ...gone])],
    });
}

/** A player knows every tile's id, and one that they made their portrait would be served with nothing blanked. */
export function isGuardedTile(play: TablePlay, assetId: string): boolean {
  const known = [retired(play), ...play.records.all(mapRecord).map(prefixesOf)];
  return play.actor.role !== 'gm' && known.some((prefixes) => prefixes.includes(assetId.slice(0, PREFIX)));
}
