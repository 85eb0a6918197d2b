import { apply, familyOf, formFor, patchOf, type Commit, type History, type Position } from '@offcuff/table';
import type { Append, LogQuery, SavedSnapshot, Written } from '../../apps/server/src/store/store';
import type { TestTable } from '../../packages/table/src/testing/test-table';

/** What the database holds. Its rows are kept in test tables, which is where the random moves look. */
export class MemoryDatabase {
  readonly snapshots = new Map<string, SavedSnapshot>();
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
      table.commits.push(commit);
      table.state.seq = commit.seq;
      apply(table.state.records, patchOf(commit.body.changes));
      for (const entry of entries) table.entries.set(entry.full.id, entry);
      won.add(tableId);
    }
    return won;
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
    const commits = familyOf(table.commits, entry.seq);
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

  saveSnapshot(tableId: string, snapshot: SavedSnapshot): void {
    if (snapshot.seq > (this.snapshots.get(tableId)?.seq ?? 0)) this.snapshots.set(tableId, snapshot);
  }
}
