import { refuse, type Viewer } from '@offcuff/rules';
import type { TablePlay } from './play';
import type { StoredRecord } from './record';
import { recordsOf, type Change, type TableState } from './records';
import type { Rulebook } from './rulebook';

function assetsOf(game: Rulebook, record: StoredRecord): readonly string[] {
  return game.referencesOf(record).assets ?? [];
}

export function assetsInUse(game: Rulebook, records: readonly StoredRecord[]): Set<string> {
  return new Set(records.flatMap((record) => assetsOf(game, record)));
}

/** Only what `references` lists counts. Otherwise writing an asset's id in a note would unlock it. */
function recordsShowing(state: TableState, game: Rulebook, assetId: string): StoredRecord[] {
  return [...state.records.values()].filter((record) => assetsOf(game, record).includes(assetId));
}

export function isAssetInUse(state: TableState, game: Rulebook, assetId: string): boolean {
  return recordsShowing(state, game, assetId).length > 0;
}

/** The assets that some changes have left unused for good, so that they need not wait to be freed. */
export function assetsLostBy(state: TableState, game: Rulebook, changes: readonly Change[]): string[] {
  const held: string[] = [];
  for (const { before, after } of changes)
    if (before && !after && game.recordKind(before.type).ownsAssets) held.push(...assetsOf(game, before));
  return held.filter((assetId) => !isAssetInUse(state, game, assetId));
}

function holds(data: unknown, text: string): boolean {
  return typeof data === 'object' && data !== null
    ? Object.values(data).some((inner) => holds(inner, text))
    : data === text;
}

/** The records in which a viewer is sent an asset's id, and which show it. */
export function recordsShowingTo(
  state: TableState,
  game: Rulebook,
  viewer: Viewer,
  assetId: string,
): StoredRecord[] {
  return recordsShowing(state, game, assetId).filter((record) =>
    holds(game.project(record, viewer, recordsOf(state)), assetId),
  );
}

export function canFetchAsset(state: TableState, game: Rulebook, viewer: Viewer, assetId: string): boolean {
  return recordsShowingTo(state, game, viewer, assetId).length > 0;
}

/** Putting an asset on a record lets its viewers fetch it, so nobody may do that with one kept from them. */
export function requireUsableAsset(play: TablePlay, assetId: string | null): void {
  if (assetId === null) return;
  const { state, game, actor } = play;
  const isKept = isAssetInUse(state, game, assetId) && !canFetchAsset(state, game, actor, assetId);
  if (isKept || game.features.some((feature) => feature.guardsAsset?.(play, assetId)))
    refuse('That picture cannot be used here. Choose another.', 'forbidden');
}
