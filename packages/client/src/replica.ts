import type { EntryHeader, Viewer } from '@offcuff/rules';
import {
  RecordMap,
  apply,
  compareEntryIds,
  type LogPage,
  type Opened,
  type Patch,
  type SeenRecord,
  type Snapshot,
  type Update,
} from '@offcuff/table';

/** One viewer's copy of a table, from one snapshot on. A change replaces `records` or `entries` whole. */
export class Replica {
  seq: number;
  readonly you: Viewer;
  readonly importedThrough: number;
  records: RecordMap<SeenRecord>;
  /** An unbroken run of the log, up to its newest entry. */
  entries: readonly EntryHeader[];
  before: string | null;
  /** Rewrites of entries older than those held. A page already on its way may have the old form. */
  private readonly early = new Map<string, EntryHeader>();
  broken = false;

  constructor(snapshot: Snapshot) {
    this.seq = snapshot.seq;
    this.you = snapshot.you;
    this.importedThrough = snapshot.importedThrough ?? 0;
    this.records = new RecordMap(snapshot.records);
    this.entries = snapshot.entries;
    this.before = snapshot.before;
  }

  /** After a `gap` this replica is of no more use, and a new snapshot is needed. */
  take(update: Update): 'applied' | 'repeat' | 'gap' {
    if (update.seq <= this.seq) return 'repeat';
    if (update.seq > this.seq + 1 || this.broken) return 'gap';
    this.seq = update.seq;
    this.patch(update);
    for (const entry of update.entries) this.place(entry);
    return 'applied';
  }

  /** After a `gap`, later edits would not fit this replica's records, so it takes no more. */
  takeOpened(opened: Opened): 'applied' | 'gap' {
    if (opened.seq !== this.seq) this.broken = true;
    if (this.broken) return 'gap';
    this.patch(opened);
    return 'applied';
  }

  find(entryId: string): EntryHeader | undefined {
    return this.entries.findLast(({ id }) => id === entryId) ?? this.early.get(entryId);
  }

  takeOlder(page: LogPage): void {
    this.entries = [...page.entries, ...this.entries];
    this.before = page.before;
    const waiting = [...this.early.values()];
    this.early.clear();
    for (const entry of waiting) this.place(entry);
  }

  private patch(patch: Patch<SeenRecord>): void {
    if (!(patch.put ?? patch.drop ?? patch.edit)) return;
    this.records = new RecordMap(this.records.values());
    apply(this.records, patch);
  }

  private place(entry: EntryHeader): void {
    const index = this.entries.findLastIndex(({ id }) => compareEntryIds(id, entry.id) <= 0);
    if (this.entries[index]?.id === entry.id) this.entries = this.entries.with(index, entry);
    else if (index >= 0 || this.before === null) this.entries = this.entries.toSpliced(index + 1, 0, entry);
    else this.early.set(entry.id, entry);
  }
}
