import { LIMITS, Refused, refuse, type Attempt } from '@offcuff/rules';
import {
  apply,
  commitBody,
  patchOf,
  replayStart,
  type Commit,
  type Context,
  type Outcome,
  type Past,
  type TableState,
} from '@offcuff/table';
import { TableGone, type Written } from '../store/store';
import { DELETED } from './refusals';
import type { Services } from './services';

const SNAPSHOT_EVERY = 200;
/** How long to keep losing the race to another process before asking the client to try again. */
const CONTENTION_LIMIT = 10_000;

export type Signature = Pick<Commit, 'key'> & Pick<Commit['body'], 'type' | 'seatId' | 'digest'>;

export interface Loaded {
  state: TableState;
  snapshotSeq: number;
}

/** Nothing, if there is no such table. */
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

interface Reactions {
  /** A commit by any process is now in the state. */
  applied(written: Written): void;
  /** This process made one. */
  committed(seq: number): void;
  gone(): void;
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
    private readonly table: Reactions,
  ) {
    this.state = loaded.state;
    this.snapshotSeq = loaded.snapshotSeq;
  }

  /** Decides and commits, deciding again whenever another process got there first. A repeat gets the first commit. */
  async commitOnce(
    signature: Signature,
    decideNow: (context: Context) => Attempt<Outcome> | Promise<Attempt<Outcome>>,
  ): Promise<Written> {
    const { clock, chance, store } = this.services;
    const deadline = clock.now() + CONTENTION_LIMIT;
    for (let now = clock.now(); now < deadline; now = clock.now()) {
      const { value: outcome, refusal } = await decideNow({ now, chance });
      const written = outcome && (await this.commit(signature, outcome, now));
      if (written) {
        this.table.committed(written.commit.seq);
        return written;
      }

      const earlier = await store.findCommit(this.state.id, signature.key);
      const behind = await this.catchUp();

      if (earlier && refusal?.code !== 'unauthorized') return this.reread(earlier);
      if (refusal && !behind) throw new Refused(refusal);
    }
    return refuse('This table is too busy right now. Try again.', 'unavailable');
  }

  /** What must be played again to undo or correct a commit. Nothing, if that is too much. */
  async pastFrom(seq: number): Promise<Past | undefined> {
    const { store } = this.services;
    const { id, seq: head } = this.state;
    for (let start = seq; head - start < LIMITS.undoReach;) {
      const commits = (await store.commitsAfter(id, start - 1)).filter((commit) => commit.seq <= head);
      const needed = replayStart(commits, seq);
      if (needed >= start) return store.withEntries(id, commits);
      start = needed;
    }
    return undefined;
  }

  private async reread(commit: Commit): Promise<Written> {
    const [written] = await this.services.store.withEntries(this.state.id, [commit]);
    return written ?? { commit, entries: [] };
  }

  /** Returns nothing if another commit holds this `seq` or this command's key. */
  private async commit(signature: Signature, outcome: Outcome, at: number): Promise<Written | undefined> {
    const seq = this.state.seq + 1;
    const commit = {
      seq,
      key: signature.key,
      parent: outcome.parent,
      at,
      body: commitBody(signature, outcome, seq),
    };
    const written = { tableId: this.state.id, commit, entries: outcome.entries };

    this.doubtful = true;
    if (!(await this.services.commits.write(written))) return undefined;
    this.doubtful = false;
    this.take(written);
    if (seq - this.snapshotSeq >= SNAPSHOT_EVERY) this.saveSnapshot();
    return written;
  }

  /** Call before changing the table in the database by any other way than a commit. */
  doubt(): void {
    this.doubtful = true;
  }

  get mayBeBehind(): boolean {
    return this.doubtful || this.services.store.shared;
  }

  /** Returns whether there was anything new. Refuses once the table has been deleted, by any process. */
  async catchUp(): Promise<boolean> {
    if (!this.mayBeBehind) return false;
    const { store } = this.services;
    const { id, seq } = this.state;
    const commits = await store.commitsAfter(id, seq).catch((error: unknown) => {
      if (!(error instanceof TableGone)) throw error;
      this.table.gone();
      throw new Refused(DELETED);
    });
    const news = await store.withEntries(id, commits);
    this.doubtful = false;
    for (const written of news) this.take(written);
    return news.length > 0;
  }

  private take(written: Written): void {
    advance(this.state, written.commit);
    this.table.applied(written);
  }

  private saveSnapshot(): void {
    const { id, seq, records } = this.state;
    this.snapshotSeq = seq;
    // Only a shortcut for loading, so play does not wait for it.
    this.services.store.saveSnapshot(id, { seq, records: [...records.values()] }).catch(this.services.report);
  }
}
