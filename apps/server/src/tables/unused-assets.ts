import { LIMITS } from '@offcuff/rules';
import { assetsInUse } from '@offcuff/table';
import type { LiveTable } from './live-table';
import type { Services } from './services';

/** An upload is used by a later command, which may be waiting in the outbox of a browser that is offline. */
const GRACE = 24 * 3_600_000;
const COMMITS_AT_ONCE = 50;

/** Removes the assets that no record refers to, and that no undo could bring back. */
export async function freeUnusedAssets(table: LiveTable, { store, clock }: Services): Promise<void> {
  const { state, game } = table;
  const uploadedBefore = new Date(clock.now() - GRACE);
  const unused = new Set(await store.assetsUploadedBefore(state.id, uploadedBefore));
  if (unused.size === 0) return;

  const from = await table.fresh(() => {
    for (const id of assetsInUse(game, [...state.records.values()])) unused.delete(id);
    return Math.max(0, state.seq - LIMITS.undoReach);
  });
  // `state.seq` is read each time round, since play goes on meanwhile.
  for (let after = from; unused.size > 0 && after < state.seq; after += COMMITS_AT_ONCE)
    for (const id of await store.hashesInCommits(state.id, after, after + COMMITS_AT_ONCE)) unused.delete(id);
  await store.removeAssets(state.id, [...unused], uploadedBefore);
}
