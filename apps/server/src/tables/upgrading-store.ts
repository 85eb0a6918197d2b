import { upgradeCommit, upgradeEntry, upgradeForm, type Rulebook, type StoredEntry } from '@offcuff/table';
import type { Store } from '../store/store';

export type UpgradingStore = Pick<
  Store,
  'withEntries' | 'history' | 'logPage' | 'sessionLog' | 'wholeEntries'
>;

/** Reads a table's past with every record and entry in today's shape, whichever release stored it. */
export function upgradingStore(store: Store, game: Rulebook): UpgradingStore {
  // Two commits that rewrote one entry must share one object for it, as they do in the store's answer.
  const upgraded = new WeakMap<StoredEntry, StoredEntry>();
  const upgradeEntries = (entries: StoredEntry[]): StoredEntry[] =>
    entries.map((stored) => {
      const entry = upgraded.get(stored) ?? upgradeEntry(game, stored);
      upgraded.set(stored, entry);
      return entry;
    });
  return {
    withEntries: async (...query) =>
      (await store.withEntries(...query)).map(({ commit, entries }) => ({
        commit,
        entries: upgradeEntries(entries),
      })),
    wholeEntries: async (...query) => upgradeEntries(await store.wholeEntries(...query)),
    sessionLog: async (...query) => upgradeEntries(await store.sessionLog(...query)),
    async history(...query): ReturnType<Store['history']> {
      const found = await store.history(...query);
      return (
        found && {
          entry: upgradeEntry(game, found.entry),
          commits: found.commits.map((one) => upgradeCommit(game, one)),
          entries: upgradeEntries(found.entries),
        }
      );
    },
    async logPage(...query): ReturnType<Store['logPage']> {
      const page = await store.logPage(...query);
      return { ...page, entries: page.entries.map((one) => upgradeForm(game, one)) };
    },
  };
}
