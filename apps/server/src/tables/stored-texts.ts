import { textsInUse, type StoredText } from '@offcuff/table';
import type { Store } from '../store/store';
import type { LiveTable } from './live-table';
import type { Services } from './services';

/** Longer than any import takes between storing a text and committing its page. */
const GRACE = 3_600_000;

/** Each of some texts, read a statement at a time. Any that has been freed meanwhile is left out. */
export async function* textsOf(
  store: Pick<Store, 'findTexts'>,
  tableId: string,
  ids: Iterable<string>,
): AsyncGenerator<StoredText> {
  for (let waiting = [...new Set(ids)]; waiting.length > 0;) {
    const found = await store.findTexts(tableId, waiting);
    yield* found;
    const foundIds = new Set(found.map(({ id }) => id));
    waiting = waiting.slice(Math.max(1, waiting.findLastIndex((id) => foundIds.has(id)) + 1));
  }
}

/** Removes the texts that no record refers to. */
export async function freeUnusedTexts(table: LiveTable, { store, clock }: Services): Promise<void> {
  const { state, game } = table;
  const savedBefore = clock.now() - GRACE;
  const old = await store.textsSavedBefore(state.id, savedBefore);
  if (old.length === 0) return;
  const inUse = await table.fresh(() => textsInUse(game, state.records.values()));
  await store.removeTexts(
    state.id,
    old.filter((id) => !inUse.has(id)),
    savedBefore,
  );
}
