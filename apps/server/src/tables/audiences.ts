import { sum, type Actor, type Viewer } from '@offcuff/rules';
import {
  View,
  formFor,
  identify,
  projectSignal,
  readersOf,
  type Presence,
  type Reader,
  type Rulebook,
  type SeenRecord,
  type Signal,
  type TableState,
  type Update,
} from '@offcuff/table';
import { dequal } from 'dequal';
import type { Written } from '../store/store';
import { Peers } from './peers';
import { accessRefusal } from './refusals';
import type { Services, Watcher } from './services';

/** Joins and departures within this time go out as one message. */
const PRESENCE_DELAY = 200;

/** Connections that see the same table: one seat's tabs, or all the spectators. */
interface Audience {
  view: View<SeenRecord>;
  /** Which entries it could read when its snapshot was taken. */
  readers: Reader[];
  watchers: Set<Watcher>;
}

/** Everyone connected to one table through this process. */
export class Audiences {
  private readonly bySeat = new Map<string | null, Audience>();
  readonly peers: Peers | undefined;
  private presenceDue = false;

  constructor(
    private readonly state: TableState,
    private readonly game: Rulebook,
    private readonly services: Services,
    catchUp: () => void,
  ) {
    this.peers =
      services.relay &&
      new Peers(state, services.relay, services.clock, {
        catchUp,
        presence: (): Presence => this.presenceHere(),
        presenceChanged: (): void => this.announcePresence(),
        signal: (sender, signal): void => this.relay(sender, signal),
      });
  }

  get empty(): boolean {
    return this.bySeat.size === 0;
  }

  get spectators(): number {
    return this.presence().spectators;
  }

  everyone(): Watcher[] {
    return [...this.bySeat.values()].flatMap(({ watchers }) => [...watchers]);
  }

  viewOf(viewer: Viewer): View<SeenRecord> {
    return this.bySeat.get(viewer.seatId)?.view ?? new View(this.state, this.game, viewer);
  }

  add(watcher: Watcher, view: View<SeenRecord>): void {
    const { seatId } = view.viewer;
    const audience = this.bySeat.get(seatId) ?? {
      view,
      readers: readersOf(view.viewer, this.state),
      watchers: new Set(),
    };
    this.bySeat.set(seatId, audience);
    audience.watchers.add(watcher);
    this.services.send([watcher], 'presence', this.presence());
    this.announcePresence();
  }

  remove(watcher: Watcher): void {
    const { seatId } = watcher.pass;
    const watchers = this.bySeat.get(seatId)?.watchers;
    if (!watchers?.delete(watcher)) return;
    if (watchers.size === 0) this.bySeat.delete(seatId);
    this.announcePresence();
  }

  /**
   * Dismisses the watchers whose token is no longer valid. Also removes and returns those who may now read more or
   * less of the log, because they need a new snapshot.
   */
  recheck(): Watcher[] {
    const reseated: Watcher[] = [];
    const viewers = new Map<string, Viewer | undefined>();
    for (const { readers, watchers } of [...this.bySeat.values()]) {
      for (const watcher of [...watchers]) {
        const { pass } = watcher;
        if (!viewers.has(pass.hash)) viewers.set(pass.hash, identify(this.state, pass));
        const viewer = viewers.get(pass.hash);
        if (viewer && dequal(readersOf(viewer, this.state), readers)) continue;
        this.remove(watcher);
        if (viewer) reseated.push(watcher);
        else this.dismiss(watcher);
      }
    }
    return reseated;
  }

  dismiss(watcher: Watcher, refusal = accessRefusal(this.state, watcher.pass)): void {
    this.services.send([watcher], 'dismissed', refusal);
    watcher.close(true);
  }

  /** Tells everyone of a commit that has just been applied. */
  publish({ commit, entries }: Written): void {
    const changedIds = commit.body.changes.map(({ id }) => id);
    const updates = this.group(({ view, readers }): Update => ({
      seq: commit.seq,
      entries: entries.map((entry) => formFor(entry, readers)).filter((form) => form !== null),
      ...view.advance(changedIds),
    }));
    for (const { message, watchers } of updates) this.services.send(watchers, 'update', message);
  }

  relay(sender: Actor, signal: Signal, except?: Watcher): void {
    const signals = this.group(({ view }) => projectSignal(this.state, sender, signal, view.viewer));
    for (const { message, watchers } of signals) {
      if (message)
        this.services.send(
          watchers.filter((watcher) => watcher !== except),
          'signal',
          message,
        );
    }
  }

  heartbeat(): void {
    this.services.send(this.everyone(), 'head', { seq: this.state.seq });
    this.peers?.heartbeat();
  }

  /** Gathers the audiences that get the same message, so that it is encoded once. */
  private group<Message>(
    messageFor: (audience: Audience) => Message,
  ): { message: Message; watchers: Watcher[] }[] {
    const groups: { message: Message; watchers: Watcher[] }[] = [];
    for (const audience of this.bySeat.values()) {
      const { watchers } = audience;
      const message = messageFor(audience);
      const same = groups.find((group) => dequal(group.message, message));
      if (same) same.watchers.push(...watchers);
      else groups.push({ message, watchers: [...watchers] });
    }
    return groups;
  }

  private presenceHere(): Presence {
    return {
      seats: [...this.bySeat.keys()].filter((seatId) => seatId !== null),
      spectators: this.bySeat.get(null)?.watchers.size ?? 0,
    };
  }

  private presence(): Presence {
    const all = [this.presenceHere(), ...(this.peers?.present() ?? [])];
    return {
      seats: [...new Set(all.flatMap(({ seats }) => seats))],
      spectators: sum(all.map(({ spectators }) => spectators)),
    };
  }

  private announcePresence(): void {
    if (this.presenceDue) return;
    this.presenceDue = true;
    this.services.clock.after(PRESENCE_DELAY, () => {
      this.presenceDue = false;
      this.peers?.announce();
      this.services.send(this.everyone(), 'presence', this.presence());
    });
  }
}
