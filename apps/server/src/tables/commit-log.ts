import { LIMITS } from '@offcuff/rules';
import {
  commitBody,
  newestTextId,
  replayStart,
  upgradeCommit,
  upgradeRecord,
  withWholeRecords,
  type Change,
  type Commit,
  type Decision,
  type Past,
  type Rulebook,
  type StoredCommit,
  type TableState,
} from '@offcuff/table';
import { TableGone, type Written } from '../store/store';
import type { Services } from './services';
import { StoredRecords } from './stored-records';
import type { UpgradingStore } from './upgrading-store';

const SNAPSHOT_EVERY = 200;

export type Signature = Pick<Commit, 'key'> & Pick<Commit['body'], 'type' | 'seatId' | 'digest'>;

export interface Loaded {
  id: string;
  seq: number;
  snapshotSeq: number;
  records: StoredRecords;
}

/** Nothing, if there is no such table. */
export async function load(id: string, { store }: Services): Promise<Loaded | undefined> {
  const snapshot = await store.loadSnapshot(id);
  const snapshotSeq = snapshot?.seq ?? 0;
  const loaded = { id, seq: snapshotSeq, snapshotSeq, records: new StoredRecords(snapshot) };
  try {
    for (const commit of await store.commitsAfter(id, snapshotSeq)) {
      loaded.records.apply(commit);
      loaded.seq = commit.seq;
    }
  } catch (error) {
    if (error instanceof TableGone) return undefined;
    throw error;
  }
  return loaded;
}

/** Keeps a table's state equal to what the database has committed, and never ahead of it. */
export class CommitLog {
  readonly state: TableState;
  private readonly records: StoredRecords;
  private snapshotSeq: number;
  /** A write failed or lost, so the database may hold more than we do. */
  private doubtful = false;

  constructor(
    { id, seq, snapshotSeq, records }: Loaded,
    private readonly game: Rulebook,
    private readonly services: Services,
    private readonly stored: UpgradingStore,
  ) {
    this.state = { id, seq, records: records.upgraded(game) };
    this.records = records;
    this.snapshotSeq = snapshotSeq;
  }

  /** What must be played again to undo or correct a commit. Nothing, if that is too much. */
  async pastFrom(seq: number): Promise<Past | undefined> {
    for (let start = seq; this.isInReach(start);) {
      const commits = await this.wholeCommitsFrom(start);
      const needed = replayStart(commits, seq);
      if (needed >= start) return this.stored.withEntries(this.state.id, commits);
      start = needed;
    }
    return undefined;
  }

  /** A commit with its whole records. Nothing, if those are too far back to work out. */
  async wholeCommit(seq: number): Promise<Commit | undefined> {
    const commit = seq <= this.state.seq ? await this.services.store.commitAt(this.state.id, seq) : undefined;
    if (!commit) return undefined;
    if (!commit.body.changes.some((change) => 'redo' in change)) return this.whole([commit])[0];
    return this.isInReach(seq) ? (await this.wholeCommitsFrom(seq))[0] : undefined;
  }

  async newestTextOf(recordId: string): Promise<string | undefined> {
    const textId = newestTextId(this.state, this.game, recordId);
    if (textId === undefined) return undefined;
    const [found] = await this.services.store.findTexts(this.state.id, [textId]);
    // Only a process that is behind can meet a text that has been freed, and it catches up before it refuses.
    return found?.text;
  }

  /** A commit with the entries that it wrote. */
  async withEntries(commit: StoredCommit): Promise<Written> {
    const [written] = await this.stored.withEntries(this.state.id, [commit]);
    return written ?? { commit, entries: [] };
  }

  /** Saves a commit, applies it and returns it. Returns nothing if another commit holds its `seq` or its key. */
  async append(signature: Signature, decision: Decision, at: number): Promise<Written | undefined> {
    const seq = this.state.seq + 1;
    const changes = decision.changes.map((change) => this.records.toStore(this.game, change));
    const body = commitBody(signature, decision, seq, changes);
    const commit = { seq, key: signature.key, parent: decision.parent, at, body };
    const written = { tableId: this.state.id, commit, entries: decision.entries };

    if (decision.texts) await this.services.store.saveTexts(this.state.id, decision.texts, at);
    this.doubtful = true;
    if (!(await this.services.commits.write(written))) return undefined;
    this.doubtful = false;
    this.advance(commit, decision.changes);
    return written;
  }

  /** Call before changing the table in the database by any other way than a commit. */
  doubt(): void {
    this.doubtful = true;
  }

  get mayBeBehind(): boolean {
    return this.doubtful || this.services.store.shared;
  }

  /**
   * Applies the commits that the database has and the state lacks. It yields each before it applies the next, because
   * an update must be projected from the state as that commit left it. Throws `TableGone` if the table has been deleted.
   */
  async *applyMissed(): AsyncGenerator<Written> {
    const { id, seq } = this.state;
    const missed = await this.stored.withEntries(id, await this.services.store.commitsAfter(id, seq));
    this.doubtful = false;
    for (const written of missed) {
      this.advance(written.commit);
      yield written;
    }
  }

  /** A snapshot only makes loading quicker, so play does not wait for it. */
  saveSnapshotIfDue(): void {
    const { id, seq } = this.state;
    if (seq - this.snapshotSeq < SNAPSHOT_EVERY) return;
    this.snapshotSeq = seq;
    const { store, snapshots, report } = this.services;
    const changes = this.records.snapshotChanges(seq);
    snapshots.run(() => store.saveSnapshot(id, changes)).then(() => this.records.markSaved(seq), report);
  }

  private advance(commit: StoredCommit, whole?: readonly Change[]): void {
    this.records.apply(commit, whole);
    for (const { id } of commit.body.changes) {
      const record = this.records.get(id);
      if (record) this.state.records.set(id, upgradeRecord(this.game, record));
      else this.state.records.delete(id);
    }
    this.state.seq = commit.seq;
  }

  private isInReach(seq: number): boolean {
    return this.state.seq - seq < LIMITS.undoReach;
  }

  private async wholeCommitsFrom(seq: number): Promise<Commit[]> {
    const commits = await this.services.store.commitsAfter(this.state.id, seq - 1);
    return this.whole(commits.filter((commit) => commit.seq <= this.state.seq));
  }

  private whole(commits: StoredCommit[]): Commit[] {
    return withWholeRecords(commits, this.records.get).map((commit) => upgradeCommit(this.game, commit));
  }
}
