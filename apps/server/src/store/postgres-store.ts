import { groupBy } from '@offcuff/rules';
import {
  amendedSeqs,
  familyOf,
  type StoredCommit,
  type History,
  type LogPage,
  type Position,
  type Seal,
  type StoredEntry,
  type StoredText,
} from '@offcuff/table';
import { append } from './append';
import { seals, wholeEntries, beginImport, fileSizes, finishImport, importBatch } from './archives';
import { checkHealth } from './database/health';
import type { Database } from './database/open';
import { DiscordStore } from './discord';
import type * as Row from './generated/client';
import { findAsset, hashesInCommits, assetsUploadedBefore, removeAssets, saveAsset } from './assets';
import { hostStore, type HostStore } from './host';
import { logPage, sessionLog } from './log';
import { abandoned, markDeleted, purge } from './removal';
import { commitOf, entryOf } from './rows';
import { loadSnapshot, saveSnapshot } from './snapshots';
import {
  reportingFailures,
  TableGone,
  type Append,
  type AssetBytes,
  type EntryQuery,
  type FileSizes,
  type LogQuery,
  type NewAsset,
  type ImportBatch,
  type SavedSnapshot,
  type SnapshotChanges,
  type Store,
  type StoredAsset,
  type UploadStore,
  type Written,
} from './store';
import { findTexts, removeTexts, saveTexts, textsSavedBefore } from './texts';
import { uploadStore } from './uploads';

const OLDEST_FIRST: Row.Prisma.EntryOrderByWithRelationInput[] = [{ seq: 'asc' }, { n: 'asc' }];
const NEWEST_FIRST: Row.Prisma.EntryOrderByWithRelationInput[] = [{ seq: 'desc' }, { n: 'desc' }];

export function postgresStore(database: Database): Store & HostStore {
  return reportingFailures(Object.assign(new PostgresStore(database), hostStore(database)));
}

class PostgresStore implements Store {
  readonly shared: boolean;
  readonly uploads: UploadStore;
  readonly discord: DiscordStore;
  private readonly prisma: Database['prisma'];

  constructor(private readonly database: Database) {
    this.shared = !database.embedded;
    this.prisma = database.prisma;
    this.uploads = reportingFailures(uploadStore(database));
    this.discord = reportingFailures(new DiscordStore(database));
  }

  ping(): Promise<void> {
    return checkHealth(this.database);
  }

  async createTable(id: string): Promise<void> {
    await this.prisma.table.create({ data: { id } });
  }

  append(batch: readonly Append[]): Promise<Set<string>> {
    return append(this.database, batch);
  }

  async heads(tableIds: readonly string[]): Promise<Map<string, number>> {
    const { rows } = await this.database.pool.query<{ id: string; head: number | null }>(
      'SELECT id, (SELECT max(seq) FROM commits WHERE table_id = id) AS head FROM tables WHERE id = ANY ($1) AND ready',
      [tableIds],
    );
    return new Map(rows.map(({ id, head }) => [id, head ?? 0]));
  }

  async commitsAfter(tableId: string, seq: number): Promise<StoredCommit[]> {
    // One statement, so that a deletion cannot fall between finding the table and reading its commits.
    const { rows } = await this.database.pool.query<Row.Commit | { seq: null }>(
      `SELECT seq, command_key AS "commandKey", parent, at, format, body
       FROM tables LEFT JOIN commits ON table_id = id AND seq > $2 WHERE id = $1 AND ready ORDER BY seq`,
      [tableId, seq],
    );
    if (rows.length === 0) throw new TableGone();
    return rows.flatMap((row) => (row.seq === null ? [] : commitOf(row)));
  }

  async findCommit(tableId: string, commandKey: string): Promise<StoredCommit | undefined> {
    const row = await this.prisma.commit.findUnique({
      where: { tableId_commandKey: { tableId, commandKey } },
    });
    return row ? commitOf(row) : undefined;
  }

  async commitAt(tableId: string, seq: number): Promise<StoredCommit | undefined> {
    const row = await this.prisma.commit.findUnique({ where: { tableId_seq: { tableId, seq } } });
    return row ? commitOf(row) : undefined;
  }

  saveTexts(tableId: string, texts: readonly StoredText[], now: number): Promise<void> {
    return saveTexts(this.database.pool, tableId, texts, now);
  }

  findTexts(tableId: string, ids: readonly string[]): Promise<StoredText[]> {
    return findTexts(this.database.pool, tableId, ids);
  }

  textsSavedBefore(tableId: string, time: number): Promise<string[]> {
    return textsSavedBefore(this.database.pool, tableId, time);
  }

  removeTexts(tableId: string, ids: readonly string[], savedBefore: number): Promise<void> {
    return removeTexts(this.database.pool, tableId, ids, savedBefore);
  }

  async importedThrough(tableId: string): Promise<number> {
    // The range is there for the index, which LIKE cannot use under most collations.
    const { rows } = await this.database.pool.query<{ seq: number }>(
      `SELECT seq FROM commits
       WHERE table_id = $1 AND command_key > 'import' AND command_key < 'imporu' AND command_key LIKE 'import %'`,
      [tableId],
    );
    return rows.reduce((last, { seq }) => Math.max(last, seq), 0);
  }

  async withEntries<One extends StoredCommit>(
    tableId: string,
    commits: readonly One[],
  ): Promise<Written<One>[]> {
    if (commits.length === 0) return [];
    const seqs = commits.flatMap((commit) => [commit.seq, ...amendedSeqs(commit)]);
    const rows = await this.prisma.entry.findMany({
      where: { tableId, seq: { in: seqs } },
      orderBy: OLDEST_FIRST,
    });
    const bySeq = groupBy(rows.map(entryOf), ({ seq }) => seq);
    return commits.map((commit) => {
      const amended = new Set(commit.body.amended);
      const near = [...new Set(amendedSeqs(commit))].sort((left, right) => left - right);
      const rewritten = near
        .flatMap((seq) => bySeq.get(seq) ?? [])
        .filter(({ full }) => amended.has(full.id));
      return { commit, entries: [...rewritten, ...(bySeq.get(commit.seq) ?? [])] };
    });
  }

  async history(tableId: string, position: Position | 'newest'): Promise<History | undefined> {
    const where = position === 'newest' ? { tableId } : { tableId, ...position };
    const row = await this.prisma.entry.findFirst({ where, orderBy: NEWEST_FIRST });
    if (!row) return undefined;

    const { seq } = row;
    const candidates = await this.prisma.commit.findMany({
      where: { tableId, seq: { gte: seq }, OR: [{ seq }, { parent: { gte: seq } }] },
      orderBy: { seq: 'asc' },
    });
    const commits = familyOf(candidates.map(commitOf), seq);
    const written = (await this.withEntries(tableId, commits)).flatMap(({ entries }) => entries);
    return { entry: entryOf(row), commits, entries: [...new Set(written)] };
  }

  logPage(tableId: string, query: LogQuery): Promise<LogPage> {
    return logPage(this.database.pool, tableId, query);
  }

  sessionLog(tableId: string, session: number): Promise<StoredEntry[]> {
    return sessionLog(this.database.pool, tableId, session);
  }

  async readMark(tableId: string, seatId: string): Promise<number | null> {
    const mark = await this.prisma.readMark.findUnique({ where: { tableId_seatId: { tableId, seatId } } });
    return mark?.seq ?? null;
  }

  async saveReadMark(tableId: string, seatId: string, seq: number): Promise<void> {
    await this.database.pool.query(
      `INSERT INTO read_marks (table_id, seat_id, seq) SELECT id, $2, $3 FROM tables WHERE id = $1 AND ready
       ON CONFLICT (table_id, seat_id) DO UPDATE SET seq = excluded.seq WHERE read_marks.seq < excluded.seq`,
      [tableId, seatId, seq],
    );
  }

  loadSnapshot(tableId: string): Promise<SavedSnapshot | undefined> {
    return loadSnapshot(this.database.pool, tableId);
  }

  saveSnapshot(tableId: string, changes: SnapshotChanges): Promise<void> {
    return saveSnapshot(this.database.pool, tableId, changes);
  }

  saveAsset(tableId: string, asset: NewAsset<AssetBytes>, room: number): Promise<boolean> {
    return saveAsset(this.prisma, tableId, asset, room);
  }

  findAsset(tableId: string, assetId: string): Promise<StoredAsset | undefined> {
    return findAsset(this.prisma, tableId, assetId);
  }

  removeAssets(tableId: string, assetIds: readonly string[], uploadedBefore?: Date): Promise<void> {
    return removeAssets(this.prisma, tableId, assetIds, uploadedBefore);
  }

  assetsUploadedBefore(tableId: string, time: Date): Promise<string[]> {
    return assetsUploadedBefore(this.prisma, tableId, time);
  }

  hashesInCommits(tableId: string, after: number, through: number): Promise<string[]> {
    return hashesInCommits(this.prisma, tableId, after, through);
  }

  async assetIds(tableId: string): Promise<string[]> {
    const rows = await this.prisma.image.findMany({ where: { tableId, ready: true }, select: { id: true } });
    return rows.map(({ id }) => id);
  }

  fileSizes(tableId: string, textIds: readonly string[], assetIds: readonly string[]): Promise<FileSizes> {
    return fileSizes(this.database.pool, tableId, textIds, assetIds);
  }

  wholeEntries(tableId: string, query: EntryQuery): Promise<StoredEntry[]> {
    return wholeEntries(this.database.pool, tableId, query);
  }

  seals(tableId: string, after: number, through: number): Promise<Seal[]> {
    return seals(this.database.pool, tableId, after, through);
  }

  beginImport(tableId: string): Promise<void> {
    return beginImport(this.database.pool, tableId);
  }

  importBatch(tableId: string, batch: ImportBatch): Promise<void> {
    return importBatch(this.database.pool, tableId, batch);
  }

  finishImport(tableId: string): Promise<void> {
    return finishImport(this.database.pool, tableId);
  }

  markDeleted(tableId: string): Promise<void> {
    return markDeleted(this.database.pool, tableId);
  }

  purge(tableId: string): Promise<void> {
    return purge(this.database.pool, tableId);
  }

  abandoned(silentSeconds: number): Promise<string[]> {
    return abandoned(this.database.pool, silentSeconds);
  }
}
