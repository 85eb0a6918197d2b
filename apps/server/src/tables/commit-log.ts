import { LIMITS } from '@offcuff/rules';
import {
  apply,
  commitBody,
  patchOf,
  replayStart,
  type Commit,
  type Decision,
  type Past,
  type TableState,
} from '@offcuff/table';
import { TableGone, type Written } from '../store/store';
import type { Services } from './services';
import type { UpgradingStore } from './upgrading-store';

const SNAPSHOT_EVERY = 200;

export type Signature = Pick<Commit, 'key'> & Pick<Commit['body'], 'type' | 'seatId' | 'digest'>;

export interface Loaded {
  state: TableState;
  snapshotSeq: number;
}

/** The records as they were stored, not yet upgraded. Nothing, if there is no such table. */
export async function load(id: string, { store }: Services): Promise<Loaded | undefined> {
  const { seq, records } = (await store.loadSnapshot(id)) ?? { seq: 0, records: [] };
  const state: TableState = { id, seq, records: new Map(records.map((record) => [record.id, record])) };
  try {
    for (const commit of await store.commitsAfter(id, seq)) advance(state, commit);
  } catch (error) {
    if (error instanceof TableGone) return undefined;
    throw error;
  }
  return { state, snapshotSeq: seq };
}

function advance(state: TableState, { seq, body }: Commit): void {
  apply(state.records, patchOf(body.changes));
  state.seq = seq;
}

/** Keeps a table's state equal to what the database has committed, and never ahead of it. */
export class CommitLog {
  readonly state: TableState;
  private snapshotSeq: number;
  /** A write failed or lost, so the database may hold more than we do. */
  private doubtful = false;

  constructor(
    loaded: Loaded,
    private readonly services: Services,
    private readonly stored: UpgradingStore,
  ) {
    this.state = loaded.state;
    this.snapshotSeq = loaded.snapshotSeq;
  }

  /** What must be played again to undo or correct a commit. Nothing, if that is too much. */
  async pastFrom(seq: number): Promise<Past | undefined> {
    const { id, seq: head } = this.state;
    for (let start = seq; head - start < LIMITS.undoReach;) {
      const commits = (await this.stored.commitsAfter(id, start - 1)).filter((commit) => commit.seq <= head);
      const needed = replayStart(commits, seq);
      if (needed >= start) return this.stored.withEntries(id, commits);
      start = needed;
    }
    return undefined;
  }

  /** A commit with the entries that it wrote. */
  async withEntries(commit: Commit): Promise<Written> {
    const [written] = await this.stored.withEntries(this.state.id, [commit]);
    return written ?? { commit, entries: [] };
  }

  /** Saves a commit, applies it and returns it. Returns nothing if another commit holds its `seq` or its key. */
  async append(signature: Signature, decision: Decision, at: number): Promise<Written | undefined> {
    const seq = this.state.seq + 1;
    const commit = {
      seq,
      key: signature.key,
      parent: decision.parent,
      at,
      body: commitBody(signature, decision, seq),
    };
    const written = { tableId: this.state.id, commit, entries: decision.entries };

    this.doubtful = true;
    if (!(await this.services.commits.write(written))) return undefined;
    this.doubtful = false;
    advance(this.state, commit);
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
    const missed = await this.stored.withEntries(id, await this.stored.commitsAfter(id, seq));
    this.doubtful = false;
    for (const written of missed) {
      advance(this.state, written.commit);
      yield written;
    }
  }

  /** A snapshot only makes loading quicker, so play does not wait for it. */
  saveSnapshotIfDue(): void {
    const { id, seq, records } = this.state;
    if (seq - this.snapshotSeq < SNAPSHOT_EVERY) return;
    this.snapshotSeq = seq;
    this.services.store.saveSnapshot(id, { seq, records: [...records.values()] }).catch(this.services.report);
  }
}
