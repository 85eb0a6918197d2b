import { LIMITS } from '@offcuff/rules';
import {
  importRecords,
  sealCommit,
  textsInUse,
  type Context,
  type Manifest,
  type OpenedTable,
} from '@offcuff/table';
import type { ImportBatch, Store } from '../store/store';
import { RECORDS, oversized, within } from './layout';
import type { ArchiveReader, ArchivedCommit } from './reader';

/** What goes in one statement: little enough that play goes on around it. */
const BATCH = { rows: 500, bytes: 1e6 };

/** What a new table is filled from: an archive, or another table's prep. */
export type TableSource = Pick<ArchiveReader, 'game' | 'records' | 'texts' | 'assets'> & {
  manifest: Pick<Manifest, 'seq' | 'seatId'>;
  past(): AsyncIterable<ArchivedCommit> | Iterable<ArchivedCommit>;
};

async function* batchesOf(archive: TableSource, now: number): AsyncGenerator<ImportBatch> {
  let batch: Required<ImportBatch> = { commits: [], entries: [] };
  let bytes = 0;
  for await (const step of archive.past()) {
    if (step.seals.length > 0) batch.commits.push(sealCommit(step.seq, step.seals, now));
    for (const entry of step.entries) batch.entries.push(entry);
    bytes += step.bytes;
    if (batch.commits.length + batch.entries.length < BATCH.rows && bytes < BATCH.bytes) continue;
    yield batch;
    [batch, bytes] = [{ commits: [], entries: [] }, 0];
  }
  yield batch;
}

/** Fills a new table that nobody can reach, then marks it as ready. If this throws, the caller must remove the table. */
export async function importTable(
  store: Store,
  tableId: string,
  archive: TableSource,
  context: Context,
  stopping: AbortSignal,
): Promise<OpenedTable> {
  const archived = await archive.records();
  const { commit, records, answer } = within(RECORDS, () =>
    importRecords(tableId, archive.game, archive.manifest, archived, context),
  );
  const write = (batch: ImportBatch): Promise<void> => {
    stopping.throwIfAborted();
    return store.importBatch(tableId, batch);
  };

  await store.beginImport(tableId);
  for await (const batch of batchesOf(archive, context.now)) await write(batch);
  for await (const texts of archive.texts(textsInUse(archive.game, archived))) {
    await write({});
    await store.saveTexts(tableId, texts, context.now);
  }
  await archive.assets(async (asset) => {
    // Nothing to write, but it shows that the import is alive.
    await write({});
    if (!(await store.saveAsset(tableId, asset, LIMITS.imageGigabytes * 1e9)))
      oversized(`A table can hold ${LIMITS.imageGigabytes} GB of images and sounds.`);
  });
  await write({ commits: [commit] });
  const { seq } = commit;
  await store.saveSnapshot(tableId, {
    seq,
    records: records.map((record, place) => ({ seq, place, record })),
    removed: [],
  });
  await store.finishImport(tableId);
  return answer;
}
