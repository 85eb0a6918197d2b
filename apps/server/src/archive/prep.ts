import { buffer } from 'node:stream/consumers';
import { Refused, refuse, type Actor } from '@offcuff/rules';
import { assetsInUse, prepOf, type NewGroup } from '@offcuff/table';
import type { Store } from '../store/store';
import type { Caller } from '../tables/gateway';
import { DELETED } from '../tables/refusals';
import { exportSourceOf, textPages, type ExportSource } from './export';
import type { TableSource } from './import';

export function requireGm({ table, pass }: Caller): Actor {
  const actor = table.requireActor(pass);
  return actor.role === 'gm' ? actor : refuse('Only the GM can take prep out or bring it in.', 'forbidden');
}

/** A table's prep, as a table with one seat and no past. It is worked out away from the table's queue. */
export async function prepSourceOf(store: Store, caller: Caller, group: NewGroup): Promise<ExportSource> {
  const whole = await exportSourceOf(caller);
  const records = await prepOf(caller.table.game, whole.records, group, (ids) =>
    textPages(store, whole.tableId, ids),
  );
  return { ...whole, seatId: group.seatId, readers: [], records };
}

/** Reads a table's prep from the database, as an import would read it from an adventure file. */
export function asTableSource(
  store: Store,
  { table: { game } }: Caller,
  { tableId, seq, seatId, records }: ExportSource,
): TableSource {
  return {
    game,
    manifest: { seq, seatId },
    records: () => Promise.resolve(records),
    past: () => [],
    texts: (ids) => textPages(store, tableId, ids),
    async assets(use): Promise<void> {
      const inUse = assetsInUse(game, records);
      for (const id of (await store.assetIds(tableId)).filter((one) => inUse.has(one))) {
        const found =
          (await store.findAsset(tableId, id)) ??
          refuse('A picture or a sound was deleted while it was being copied. Try again.', 'unavailable');
        const subarray = (start: number, end: number): Promise<Buffer> =>
          buffer(found.range(start, Math.min(end, found.bytes)));
        await use({ id, mediaType: found.mediaType, data: { length: found.bytes, subarray } });
      }
      // A table that was deleted meanwhile lists no assets, with no error.
      if (!(await store.heads([tableId])).has(tableId)) throw new Refused(DELETED);
    },
  };
}
