import {
  RecordMap,
  storedChange,
  upgradeRecord,
  withEdits,
  type Change,
  type Rulebook,
  type StoredChange,
  type StoredCommit,
  type StoredRecord,
} from '@offcuff/table';
import type { SavedRecord, SavedSnapshot, SnapshotChanges } from '../store/store';

/** More than the changes that one commit can make. */
const PLACES_PER_COMMIT = 1e6;

/**
 * A table's records as the database holds them, before any upgrade. Stored differences apply to these. It also
 * knows which of them the snapshot lacks.
 */
export class StoredRecords {
  private readonly saved: Map<string, SavedRecord>;
  /** The last commit to change each record that the snapshot does not have as it is. */
  private readonly unsaved = new Map<string, number>();

  constructor(snapshot: SavedSnapshot | undefined) {
    this.saved = new Map(snapshot?.records.map((saved) => [saved.record.id, saved]));
  }

  readonly get = (id: string): StoredRecord | undefined => this.saved.get(id)?.record;

  /** The process that decided a commit has its `whole` changes, and keeps those records with all that is cached of them. */
  apply({ seq, body }: StoredCommit, whole?: readonly Change[]): void {
    body.changes.forEach((change, index) => {
      const { id } = change;
      const held = this.saved.get(id);
      this.unsaved.set(id, seq);
      // While loading, a row may be ahead of the snapshot, or be gone because a later commit removes it.
      if (held && held.seq >= seq) return;
      const record =
        'redo' in change
          ? (whole?.[index]?.after ?? (held && withEdits(held.record, change.redo)))
          : change.after;
      if (record) this.saved.set(id, { seq, place: held?.place ?? seq * PLACES_PER_COMMIT + index, record });
      else this.saved.delete(id);
    });
  }

  /** In today's shapes, oldest first. */
  upgraded(game: Rulebook): RecordMap {
    const ordered = [...this.saved.values()].sort((left, right) => left.place - right.place);
    return new RecordMap(ordered.map(({ record }) => upgradeRecord(game, record)));
  }

  /** The first change to a record since it was upgraded is stored whole, with what the database held before it. */
  toStore(game: Rulebook, change: Change): StoredChange {
    const before = this.get(change.id);
    return before && upgradeRecord(game, before) !== before ? { ...change, before } : storedChange(change);
  }

  /** What a snapshot of the commit `seq` must write. Call `markSaved` once it has been written. */
  snapshotChanges(seq: number): SnapshotChanges {
    const ids = [...this.unsaved.keys()];
    return {
      seq,
      records: ids.flatMap((id) => this.saved.get(id) ?? []),
      removed: ids.filter((id) => !this.saved.has(id)),
    };
  }

  markSaved(seq: number): void {
    for (const [id, changedAt] of this.unsaved) if (changedAt <= seq) this.unsaved.delete(id);
  }
}
