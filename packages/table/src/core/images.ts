import { refuse, type Viewer } from '@offcuff/rules';
import type { Rulebook } from './rulebook';
import type { TablePlay } from './play';
import type { Tiling } from '../features/maps/records';
import type { StoredRecord, TableState } from './table';
import { project } from './project';
import type { SeenRecord } from './seen';

/** A map is asked about once for each of its tiles, by everyone. */
const tileSets = new WeakMap<Tiling, Set<string>>();

function tilesOf(tiling: Tiling): Set<string> {
  const tiles = tileSets.get(tiling) ?? new Set(tiling.levels.flatMap((level) => level.tiles));
  tileSets.set(tiling, tiles);
  return tiles;
}

/** Only image fields count: otherwise writing an image's id in a note would unlock it. */
function shows(record: StoredRecord | SeenRecord, imageId: string): boolean {
  if (record.type === 'map') return record.tiling !== null && tilesOf(record.tiling).has(imageId);
  if (record.type === 'scene' || record.type === 'card') return record.picture === imageId;
  return (record.type === 'character' || record.type === 'figure') && record.portrait === imageId;
}

export function imagesInUse(records: readonly StoredRecord[]): Set<string> {
  return new Set(
    records.flatMap((record) => {
      if (record.type === 'map') return record.tiling ? [...tilesOf(record.tiling)] : [];
      if (record.type === 'scene' || record.type === 'card') return record.picture ?? [];
      return record.type === 'character' ? (record.portrait ?? []) : [];
    }),
  );
}

export function isImageInUse({ records }: TableState, imageId: string): boolean {
  return [...records.values()].some((record) => shows(record, imageId));
}

/** Whether a viewer's projection refers to an image. Only the records that show it are projected. */
export function canSeeImage(
  { records }: TableState,
  game: Rulebook,
  viewer: Viewer,
  imageId: string,
): boolean {
  for (const record of records.values()) {
    const seen = shows(record, imageId) && project(record, viewer, game, (id) => records.get(id));
    if (seen && shows(seen, imageId)) return true;
  }
  return false;
}

/** Putting an image on a record lets its viewers fetch it, so nobody may do that with one kept from them. */
export function requireImageInReach({ state, game, actor }: TablePlay, imageId: string | null): void {
  if (imageId !== null && isImageInUse(state, imageId) && !canSeeImage(state, game, actor, imageId))
    refuse('That picture cannot be used here. Choose another.', 'forbidden');
}
