import {
  LIMITS,
  Refused,
  attempt,
  figure,
  refuse,
  type Actor,
  type Attempt,
  type Refusal,
  type EntryHeader,
  type Viewer,
} from '@offcuff/rules';
import {
  assetsLostBy,
  commandDigest,
  commandKey,
  decide,
  formsFor,
  identify,
  recordsOf,
  seatOf,
  signerOf,
  tableRecord,
  typeOf,
  viewerFor,
  wantedFor,
  type Context,
  type Decision,
  type Envelope,
  type Pass,
  type Position,
  type Rulebook,
  type SeenRecord,
  type Signal,
  type Snapshot,
  type TableState,
} from '@offcuff/table';
import { TableGone, type Written } from '../store/store';
import { Audiences } from './audiences';
import { CommandOrder } from './command-order';
import { CommitLog, type Loaded, type Signature } from './commit-log';
import { fetchWanted } from './fetch-wanted';
import { LogReader } from './log-reader';
import { DELETED, NO_SEAT, accessRefusal } from './refusals';
import { SerialQueue } from './serial-queue';
import type { Services, Watcher } from './services';
import { upgradingStore, type UpgradingStore } from './upgrading-store';

const SNAPSHOT_ENTRIES = 50;
/** How long to keep losing the race to another process before asking the client to try again. */
const CONTENTION_LIMIT = 10_000;
const ACCESS_RECORDS: readonly string[] = ['keys', 'seat', 'invites', 'table'];

export interface CommandAnswer {
  seq: number;
  entries: EntryHeader[];
}

/** A table in use. Everything that reads or changes it takes its turn in one queue. */
export class LiveTable {
  readonly state: TableState;
  readonly audiences: Audiences;
  readonly stored: UpgradingStore;
  readonly queue = new SerialQueue();
  deleted = false;
  private catchingUp: Promise<void> | undefined;
  private importedThrough: number | undefined;
  private readonly commitLog: CommitLog;
  private readonly order: CommandOrder;
  private readonly departed = new WeakSet<Watcher>();

  constructor(
    loaded: Loaded,
    readonly game: Rulebook,
    private readonly services: Services,
  ) {
    this.stored = upgradingStore(services.store, game);
    this.commitLog = new CommitLog(loaded, game, services, this.stored);
    this.state = this.commitLog.state;
    this.audiences = new Audiences(this.state, game, services, () => void this.catchUpSoon());
    this.order = new CommandOrder(this.state.id, services);
  }

  get mayBeBehind(): boolean {
    return this.commitLog.mayBeBehind;
  }

  /** Who holds a pass. What they then do is checked again in its own turn. */
  async viewerOf(pass: Pass): Promise<Viewer> {
    return identify(this.state, pass) ?? this.fresh(() => this.requireViewer(pass));
  }

  requireActor(pass: Pass): Actor {
    if (pass.seatId === null) refuse('Spectators can watch, but cannot change anything.', 'forbidden');
    return seatOf(this.state, pass) ?? refuse(NO_SEAT.message, NO_SEAT.code);
  }

  /** Runs `read` on a state that holds every commit made so far, by any process. */
  fresh<Result>(read: () => Result | Promise<Result>): Promise<Result> {
    return this.queue.run(async () => {
      await this.catchUp();
      return read();
    });
  }

  /** Reads what another process has done. However often this is called, only one such read waits in the queue. */
  catchUpSoon(): Promise<void> {
    this.catchingUp ??= this.queue
      .run(async () => {
        this.catchingUp = undefined;
        await this.catchUp();
      })
      .catch((error: unknown) => {
        this.catchingUp = undefined;
        if (!(error instanceof Refused)) this.services.report(error);
      });
    return this.catchingUp;
  }

  view(pass: Pass): Promise<{ seq: number; records: SeenRecord[] }> {
    return this.fresh(() => ({
      seq: this.state.seq,
      records: this.audiences.wholeView(this.requireViewer(pass)).records(),
    }));
  }

  logFor(pass: Pass): Promise<LogReader> {
    return this.fresh(() => this.logOf(this.requireViewer(pass)));
  }

  /** Another's snapshot, for the GM, without the whispers that the GM is not party to. */
  viewAs(pass: Pass, seatId: string | null, before?: Position): Promise<Snapshot> {
    return this.fresh(async () => {
      const gm = this.requireViewer(pass);
      const you = viewerFor(this.state, gm, seatId);
      const page = await this.logOf(you).page(SNAPSHOT_ENTRIES, before, this.logOf(gm));
      return { seq: this.state.seq, you, records: this.audiences.wholeView(you).records(), ...page };
    });
  }

  command(pass: Pass, envelope: Envelope): Promise<CommandAnswer> {
    const seatId = signerOf(this.game, envelope, pass.seatId);
    const { hash } = this.services.chance;
    const key = commandKey(seatId ?? '', envelope, hash);
    const signature = { key, seatId, type: envelope.type, digest: commandDigest(envelope, hash) };
    const wanted = wantedFor(this.game, envelope);

    return this.queue.run(async () => {
      if (envelope.follows) await this.order.requireStored(pass, envelope.follows);
      const commit = (withLog: boolean): Promise<Written> =>
        this.commitOnce(signature, async ({ now, chance }) => {
          const withoutLog = wanted.session && !(withLog && seatOf(this.state, pass)?.role === 'gm');
          const fetched = await fetchWanted(
            withoutLog ? { ...wanted, session: undefined } : wanted,
            this.commitLog,
            this.stored,
          );
          const { value: actor, refusal } = attempt(() => this.requireActor(pass));
          if (refusal) return { refusal };
          return decide(this.state, this.game, envelope, {
            now,
            chance,
            actor,
            device: pass.hash,
            ...fetched,
          });
        });
      const written = await commit(true).catch((error: unknown) => {
        // A game session still ends when the host has no room for its recap.
        if (wanted.session && error instanceof Refused && error.refusal.code === 'limit')
          return commit(false);
        throw error;
      });
      this.order.stored(pass, envelope.id);
      const { seq, body } = written.commit;
      if (body.digest !== signature.digest) {
        refuse('That command id has already been used for a different command.', 'id-reused');
      }
      if (body.refusal) throw new Refused(body.refusal);
      // Someone who has just left their own seat still gets an answer, with nothing in it.
      const viewer = identify(this.state, pass);
      return { seq, entries: viewer ? formsFor(written.entries, viewer, this.state) : [] };
    });
  }

  /**
   * Commits something that is not a command, such as a join, and returns the secret that it made. A second
   * change with the same `key` is answered, but not committed.
   */
  change<Answer>(
    type: string,
    make: (context: Context) => { decision: Decision; answer: Answer },
    key = this.services.chance.secret(),
  ): Promise<Answer> {
    const signature = { key, seatId: null, type, digest: '' };
    return this.queue.run(async () => {
      let answer!: Answer;
      await this.commitOnce(signature, (context) =>
        attempt(() => {
          const made = make(context);
          answer = made.answer;
          return made.decision;
        }),
      );
      return answer;
    });
  }

  /** The same, for a change that makes no secret. */
  apply(type: string, make: (context: Context) => Decision): Promise<void> {
    return this.change(type, (context) => ({ decision: make(context), answer: undefined }));
  }

  /**
   * Subscribing and taking the snapshot are one turn in the queue, so no update can fall between them. Returns false,
   * having done nothing, if it `isHeld` when that turn comes.
   */
  watch(watcher: Watcher, isHeld = (): boolean => false): Promise<boolean> {
    return this.fresh(async () => {
      if (isHeld()) return false;
      const { role, seatId } = this.requireViewer(watcher.pass);
      this.audiences.remove(watcher);
      if (role === 'spectator' && this.audiences.spectators >= LIMITS.spectators) {
        refuse(`This table already has its limit of ${figure(LIMITS.spectators)} spectators.`, 'limit');
      }
      const you = { role, seatId };
      const page = await this.logOf(you).page(SNAPSHOT_ENTRIES);
      this.importedThrough ??= await this.services.store.importedThrough(this.state.id);
      if (this.departed.has(watcher)) return true;
      const view = this.audiences.viewFor(watcher, you);
      this.services.send([watcher], 'snapshot', {
        seq: this.state.seq,
        you,
        records: view.records(),
        ...(this.importedThrough > 0 && { importedThrough: this.importedThrough }),
        ...page,
      });
      this.audiences.add(watcher, view);
      return true;
    });
  }

  /** `opened` is asked for when its turn comes, so that only the newest list is served. */
  open(watcher: Watcher, opened: () => readonly string[], isHeld: () => boolean): Promise<boolean> {
    return this.queue.run(() => {
      if (isHeld()) return false;
      this.audiences.open(watcher, opened());
      return true;
    });
  }

  /** Skips the queue: a signal changes nothing, and a late one is worth nothing. */
  signal(from: Watcher, signal: Signal): void {
    const sender = seatOf(this.state, from.pass);
    if (!sender) return;
    this.audiences.relay(sender, signal, from);
    this.audiences.peers?.signal(sender, signal);
  }

  leave(watcher: Watcher): void {
    this.departed.add(watcher);
    this.audiences.remove(watcher);
  }

  /** Marks the table as deleted, and tells everyone. Its rows are still to be purged. */
  delete(pass: Pass): Promise<void> {
    return this.fresh(async () => {
      if (this.requireActor(pass).seatId !== recordsOf(this.state).get(tableRecord, 'table').founderId)
        refuse('Only the GM who opened this table can delete it.', 'forbidden');
      await this.markDeleted(DELETED);
    });
  }

  /** Deletes it on the host's word, and gives those at the table a reason. */
  deleteFor(reason: Refusal): Promise<void> {
    return this.fresh(() => this.markDeleted(reason));
  }

  private async markDeleted(reason: Refusal): Promise<void> {
    this.commitLog.doubt();
    await this.services.store.markDeleted(this.state.id);
    this.audiences.peers?.reached(this.state.seq + 1);
    this.end(reason);
  }

  /** Decides and commits, deciding again whenever another process got there first. A repeat gets the first commit. */
  private async commitOnce(
    signature: Signature,
    decideNow: (context: Context) => Attempt<Decision> | Promise<Attempt<Decision>>,
  ): Promise<Written> {
    const { clock, chance } = this.services;
    const deadline = clock.now() + CONTENTION_LIMIT;
    for (let now = clock.now(); now < deadline; now = clock.now()) {
      const { value: decision, refusal } = await decideNow({ now, chance });
      const written = decision && (await this.commitLog.append(signature, decision, now));
      if (written) {
        this.publish(written);
        this.commitLog.saveSnapshotIfDue();
        this.audiences.peers?.reached(written.commit.seq);
        await this.freeAssetsLostBy(decision, now);
        return written;
      }

      // The command was refused or lost the race. It may be a repeat, or have been decided on an old state.
      const earlier = await this.services.store.findCommit(this.state.id, signature.key);
      const wasBehind = await this.catchUp();

      if (earlier && refusal?.code !== 'unauthorized') return this.commitLog.withEntries(earlier);
      if (refusal && !wasBehind) throw new Refused(refusal);
    }
    return refuse('This table is too busy right now. Try again.', 'unavailable');
  }

  /** If this fails, the hourly check frees them in the end. One that is being uploaded again is spared. */
  private async freeAssetsLostBy({ changes }: Decision, now: number): Promise<void> {
    const { store, report } = this.services;
    const lost = assetsLostBy(this.state, this.game, changes);
    if (lost.length > 0) await store.removeAssets(this.state.id, lost, new Date(now)).catch(report);
  }

  /** Applies and publishes the commits that this process missed, and returns whether there were any. */
  private async catchUp(): Promise<boolean> {
    if (!this.mayBeBehind) return false;
    const { seq } = this.state;
    try {
      for await (const written of this.commitLog.applyMissed()) this.publish(written);
    } catch (error) {
      if (!(error instanceof TableGone)) throw error;
      this.end(DELETED);
      throw new Refused(DELETED);
    }
    return this.state.seq > seq;
  }

  private end(reason: Refusal): void {
    this.deleted = true;
    for (const watcher of this.audiences.everyone()) {
      this.audiences.remove(watcher);
      this.audiences.dismiss(watcher, reason);
    }
  }

  private requireViewer(pass: Pass): Viewer {
    const viewer = identify(this.state, pass);
    if (!viewer) throw new Refused(accessRefusal(this.state, pass));
    return viewer;
  }

  private logOf(viewer: Viewer): LogReader {
    return new LogReader(this.stored, this.game, this.state, viewer);
  }

  private publish(written: Written): void {
    const touchesAccess = written.commit.body.changes.some(
      (change) => change.before !== null && ACCESS_RECORDS.includes(typeOf(change) ?? ''),
    );
    for (const watcher of touchesAccess ? this.audiences.recheck() : []) {
      this.watch(watcher).catch(() => {
        watcher.close(false);
      });
    }
    this.audiences.publish(written);
  }
}
