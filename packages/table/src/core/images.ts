import { refuse, type Viewer } from '@offcuff/rules';
import type { TablePlay } from './play';
import type { StoredRecord } from './record';
import { recordsOf, type TableState } from './records';
import type { Rulebook } from './rulebook';

function imagesOf(game: Rulebook, record: StoredRecord): readonly string[] {
  return game.referencesOf(record).images ?? [];
}

export function imagesInUse(game: Rulebook, records: readonly StoredRecord[]): Set<string> {
  return new Set(records.flatMap((record) => imagesOf(game, record)));
}

/** Only image fields count. Otherwise writing an image's id in a note would unlock it. */
function recordsShowing(state: TableState, game: Rulebook, imageId: string): StoredRecord[] {
  return [...state.records.values()].filter((record) => imagesOf(game, record).includes(imageId));
}

export function isImageInUse(state: TableState, game: Rulebook, imageId: string): boolean {
  return recordsShowing(state, game, imageId).length > 0;
}

function holds(data: unknown, text: string): boolean {
  return typeof data === 'object' && data !== null
    ? Object.values(data).some((inner) => holds(inner, text))
    : data === text;
}

/** Whether a viewer is sent the image's id, in a record that shows it. */
export function canSeeImage(state: TableState, game: Rulebook, viewer: Viewer, imageId: string): boolean {
  return recordsShowing(state, game, imageId).some((record) =>
    holds(game.project(record, viewer, recordsOf(state)), imageId),
  );
}

/** Putting an image on a record lets its viewers fetch it, so nobody may do that with one kept from them. */
export function requireUsableImage({ state, game, actor }: TablePlay, imageId: string | null): void {
  if (imageId !== null && isImageInUse(state, game, imageId) && !canSeeImage(state, game, actor, imageId))
    refuse('That picture cannot be used here. Choose another.', 'forbidden');
}
