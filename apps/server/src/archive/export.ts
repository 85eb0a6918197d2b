import type { Readable } from 'node:stream';
import { LIMITS, Refused, refuse } from '@offcuff/rules';
import {
  ARCHIVE_FORMAT,
  archiveVersionOfEntry,
  archiveVersionOfRecord,
  archivedEntry,
  assetsInUse,
  isArchived,
  readersOf,
  recordsOf,
  soundRecord,
  tableInfo,
  textsInUse,
  type ArchivedEntry,
  type Manifest,
  type Position,
  type Reader,
  type Seal,
  type StoredRecord,
  type StoredText,
} from '@offcuff/table';
import { version } from '../package-root';
import type { Store } from '../store/store';
import type { Caller } from '../tables/gateway';
import { DELETED } from '../tables/refusals';
import { textsOf } from '../tables/stored-texts';
import { atMost, requireImportable, zipLimit } from './export-size';
import { LOG, MANIFEST, RECORDS, SEALS, TEXTS, imagePath, soundPath } from './layout';
import { ZipWriter } from './zip-writer';

/** Rows in one statement, few enough that play goes on around them. */
const PAGE = 500;
const PAGE_CHARACTERS = 250_000;
/** One query looks at no more than this many commits, so it stays short even if most entries are whispers. */
const STRETCH = 5_000;

/** A table at one commit, as one GM may have it. */
export interface ExportSource {
  tableId: string;
  tableName: string;
  system: string;
  seatId: string;
  seq: number;
  /** Whose log it has. With none, it has no past at all. */
  readers: Reader[];
  records: StoredRecord[];
}

export function exportSourceOf({ table, pass }: Caller): Promise<ExportSource> {
  return table.fresh(() => {
    const { state, game } = table;
    const all = recordsOf(state);
    const gm = table.requireActor(pass);
    if (gm.role !== 'gm') refuse('Only the GM can export the table.', 'forbidden');
    const records = all.everything().filter((record) => isArchived(game, record, gm.seatId, all));
    return { ...tableInfo(state), seatId: gm.seatId, seq: state.seq, readers: readersOf(gm, state), records };
  });
}

async function* entryPages(
  store: Pick<Store, 'wholeEntries'>,
  { tableId, seq, readers }: ExportSource,
): AsyncGenerator<ArchivedEntry[]> {
  let after: Position = { seq: 1, n: -1 };
  while (readers.length > 0 && after.seq <= seq) {
    const through = Math.min(seq, after.seq + STRETCH);
    const entries = await store.wholeEntries(tableId, { readers, after, through, limit: PAGE });
    yield entries.map(archivedEntry);
    after = entries[PAGE - 1] ?? { seq: through + 1, n: -1 };
  }
}

async function* sealPages(store: Store, { tableId, seq, readers }: ExportSource): AsyncGenerator<Seal[]> {
  for (let after = 0; readers.length > 0 && after < seq; after += PAGE)
    yield store.seals(tableId, after, Math.min(seq, after + PAGE));
}

export async function* textPages(
  store: Store,
  tableId: string,
  ids: ReadonlySet<string>,
): AsyncGenerator<StoredText[]> {
  let [found, page, characters] = [0, [] as StoredText[], 0];
  for await (const text of textsOf(store, tableId, ids)) {
    found++;
    page.push(text);
    if ((characters += text.text.length) < PAGE_CHARACTERS) continue;
    yield page;
    [page, characters] = [[], 0];
  }
  yield page;
  if (found < ids.size) refuse('A page was deleted while it was being read. Try again.', 'unavailable');
}

/** Each file is read from the database only as fast as the zip is taken. */
export async function exportTable(
  store: Store,
  caller: Caller,
  source: ExportSource,
  now: number,
): Promise<{ tableName: string; zip: Readable }> {
  const { tableId, tableName, system, seatId, seq } = source;
  const inUse = assetsInUse(caller.table.game, source.records);
  const assetIds = (await store.assetIds(tableId)).filter((id) => inUse.has(id));
  const soundPaths = new Map(
    source.records
      .filter((record) => soundRecord.is(record))
      .map(({ assetId, format }) => [assetId, soundPath(assetId, format)]),
  );
  const sounds = assetIds.filter((id) => soundPaths.has(id)).length;
  const images = assetIds.length - sounds;
  const textIds = textsInUse(caller.table.game, source.records);
  await requireImportable(store, tableId, { records: source.records, textIds: [...textIds], assetIds });
  const counts: Manifest['counts'] = {
    records: 0,
    entries: 0,
    seals: 0,
    images,
    ...(sounds > 0 && { sounds }),
  };

  async function* lines(
    what: keyof typeof counts,
    pages: AsyncIterable<object[]> | Iterable<object[]>,
  ): AsyncGenerator<string> {
    for await (const page of pages) {
      counts[what] = (counts[what] ?? 0) + page.length;
      if (page.length > 0) yield page.map((line) => `${JSON.stringify(line)}\n`).join('');
    }
  }

  let archiveVersion = Math.max(...new Set(source.records.map((one) => archiveVersionOfRecord(system, one))));

  async function* entries(): AsyncGenerator<ArchivedEntry[]> {
    for await (const page of entryPages(caller.table.stored, source)) {
      archiveVersion = Math.max(archiveVersion, ...page.map(archiveVersionOfEntry));
      yield page;
    }
  }

  async function* asset(assetId: string): AsyncGenerator<Uint8Array> {
    const found = await store.findAsset(tableId, assetId);
    if (!found) throw new Refused(DELETED);
    yield* found.chunks;
  }

  async function* manifest(): AsyncGenerator<string> {
    // If the table was deleted during the export, the other files came out short with no error, so check here.
    if (!(await store.heads([tableId])).has(tableId)) throw new Refused(DELETED);
    const about = { madeBy: version, exportedAt: new Date(now).toISOString(), system, seatId, seq, counts };
    const whole: Manifest = { format: ARCHIVE_FORMAT, version: archiveVersion, ...about };
    yield `${JSON.stringify(whole, null, 2)}\n`;
  }

  const { archive } = LIMITS;
  const files = new ZipWriter(now, zipLimit());
  files.add(RECORDS, () =>
    lines(
      'records',
      source.records.map((record) => [record]),
    ),
  );
  files.add(LOG, () => atMost(archive.log.megabytes, lines('entries', entries())));
  files.add(SEALS, () => atMost(archive.log.megabytes, lines('seals', sealPages(store, source))));
  if (textIds.size > 0)
    files.add(TEXTS, () =>
      atMost(archive.texts.megabytes, lines('texts', textPages(store, tableId, textIds))),
    );
  for (const id of assetIds) files.add(soundPaths.get(id) ?? imagePath(id), () => asset(id), false);
  // Last, because it counts the rest and says which version they need.
  files.add(MANIFEST, manifest);
  files.end();
  return { tableName, zip: files.output };
}
