import {
  apply,
  familyOf,
  formFor,
  patchOf,
  withEdits,
  type Commit,
  type History,
  type Position,
  type StoredCommit,
} from '@offcuff/table';
import type {
  Append,
  LogQuery,
  SavedRecord,
  SavedSnapshot,
  SnapshotChanges,
  Written,
} from '../../apps/server/src/store/store';
import type { TestTable } from '../../packages/table/src/testing/test-table';

/** What the database holds. Its rows are kept in test tables, which is where the random moves look. */
export class MemoryDatabase {
  readonly snapshots = new Map<string, { seq: number; rows: Map<string, SavedRecord> }>();
  /** The test tables hold each commit with its whole records. This is how it was written. */
  private readonly written = new WeakMap<Commit, StoredCommit>();
  readonly badKeys = new Map<string, boolean>();

  constructor(readonly tables: ReadonlyMap<string, TestTable>) {}

  table(id: string): TestTable {
    const table = this.tables.get(id);
    if (!table) throw new Error(`There is no table ${id}`);
    return table;
  }

  append(batch: readonly Append[]): Set<string> {
    const won = new Set<string>();
    for (const { tableId, commit, entries } of batch) {
      const table = this.table(tableId);
      if (commit.seq > table.state.seq + 1) throw new Error(`Commit ${commit.seq} would leave a gap`);
      if (commit.seq <= table.state.seq || this.findCommit(tableId, commit.key)) continue;
      const changes = commit.body.changes.map((change) => {
        const before = table.state.records.get(change.id);
        return 'redo' in change ? { id: change.id, before, after: withEdits(before, change.redo) } : change;
      });
      const whole = { ...commit, body: { ...commit.body, changes } };
      this.written.set(whole, commit);
      table.commits.push(whole);
      table.state.seq = commit.seq;
      apply(table.state.records, patchOf(changes));
      for (const entry of entries) table.entries.set(entry.full.id, entry);
      won.add(tableId);
    }
    return won;
  }

  commitsAfter(tableId: string, seq: number): StoredCommit[] {
    return this.table(tableId)
      .commits.slice(seq)
      .map((commit) => this.written.get(commit) ?? commit);
  }

  findCommit(tableId: string, key: string): Commit | undefined {
    return this.table(tableId).commits.find((commit) => commit.key === key);
  }

  withEntries(tableId: string, commits: readonly Commit[]): Written[] {
    const rows = commits.length > 0 ? [...this.table(tableId).entries.values()] : [];
    return commits.map((commit) => ({
      commit,
      entries: rows.filter(({ seq, full }) => seq === commit.seq || commit.body.amended?.includes(full.id)),
    }));
  }

  history(tableId: string, position: Position | 'newest'): History | undefined {
    const table = this.table(tableId);
    const entry = [...table.entries.values()].findLast(
      ({ seq, n }) => position === 'newest' || (seq === position.seq && n === position.n),
    );
    if (!entry) return undefined;
    const commits = familyOf(this.commitsAfter(tableId, entry.seq - 1), entry.seq);
    const written = this.withEntries(tableId, commits).flatMap(({ entries }) => entries);
    return { entry, commits, entries: [...new Set(written)] };
  }

  /** Only the pages of play: no search, and newest first. */
  logPage(tableId: string, { readers, before, limit }: LogQuery) {
    const forms = [...this.table(tableId).entries.values()]
      .filter(({ seq, n }) => seq < before.seq || (seq === before.seq && n < before.n))
      .flatMap((entry) => formFor(entry, readers) ?? []);
    const entries = forms.slice(-limit);
    return { entries, before: forms.length > limit ? (entries[0]?.id ?? null) : null };
  }

  loadSnapshot(tableId: string): SavedSnapshot | undefined {
    const saved = this.snapshots.get(tableId);
    return saved && { seq: saved.seq, records: [...saved.rows.values()] };
  }

  /** The first step of a snapshot, after which its process may fail. */
  saveRows(tableId: string, seq: number, records: SavedRecord[]): void {
    const saved = this.snapshots.get(tableId) ?? { seq: 0, rows: new Map() };
    this.snapshots.set(tableId, saved);
    for (const row of saved.seq < seq ? records : [])
      if (row.seq > (saved.rows.get(row.record.id)?.seq ?? 0)) saved.rows.set(row.record.id, row);
  }

  finishSnapshot(tableId: string, { seq, removed }: SnapshotChanges): void {
    const saved = this.snapshots.get(tableId);
    saved.seq = Math.max(saved.seq, seq);
    for (const id of removed) if (saved.rows.get(id)?.seq <= seq) saved.rows.delete(id);
  }
}
