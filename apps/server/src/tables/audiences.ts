import { sum, type Actor, type Viewer } from '@offcuff/rules';
import {
  View,
  formFor,
  identify,
  isSameData,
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

/** Connections that get the same messages, such as a seat's tabs, or all the spectators. */
interface Audience {
  view: View<SeenRecord>;
  protocol: Watcher['protocol'];
  /** Which entries it could read when its snapshot was taken. */
  readers: Reader[];
  watchers: Set<Watcher>;
}

function keyOf({ pass, protocol, opened }: Watcher): string {
  return JSON.stringify([pass.seatId, protocol, opened]);
}

/** Everyone connected to one table through this process. */
export class Audiences {
  private readonly byKey = new Map<string, Audience>();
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
    return this.byKey.size === 0;
  }

  get spectators(): number {
    return this.presence().spectators;
  }

  /** For someone who is not connected. The other processes may not have answered until they next ask. */
  presentSeatIds(): string[] {
    this.peers?.enquire();
    return this.presence().seats;
  }

  everyone(): Watcher[] {
    return [...this.byKey.values()].flatMap(({ watchers }) => [...watchers]);
  }

  /** All that a viewer may know, whatever they have open. */
  wholeView(viewer: Viewer): View<SeenRecord> {
    const held = [...this.byKey.values()].find(
      ({ view }) => view.viewer.seatId === viewer.seatId && view.isWhole,
    );
    return held?.view ?? new View(this.state, this.game, viewer);
  }

  viewFor(watcher: Watcher, viewer: Viewer): View<SeenRecord> {
    return this.byKey.get(keyOf(watcher))?.view ?? new View(this.state, this.game, viewer, watcher.opened);
  }

  add(watcher: Watcher, view: View<SeenRecord>): void {
    this.join(watcher, view);
    this.services.send([watcher], 'presence', this.presence());
    this.announcePresence();
  }

  remove(watcher: Watcher): void {
    if (this.leave(watcher)) this.announcePresence();
  }

  /** Sends a watcher what it has opened, and takes back what it has closed. */
  open(watcher: Watcher, opened: readonly string[]): void {
    const before = this.leave(watcher);
    watcher.opened = opened;
    // A watcher that is waiting for a snapshot will find it all there.
    if (!before) return;
    const view = this.viewFor(watcher, before.viewer);
    this.join(watcher, view);
    this.services.send([watcher], 'opened', { seq: this.state.seq, ...view.patchFrom(before) });
  }

  /**
   * Dismisses the watchers whose token is no longer valid. Also removes and returns those who may now read more or
   * less of the log, because they need a new snapshot.
   */
  recheck(): Watcher[] {
    const reseated: Watcher[] = [];
    const viewers = new Map<string, Viewer | undefined>();
    for (const { readers, watchers } of [...this.byKey.values()]) {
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
    const updates = this.group(({ view, readers, protocol }): Update => ({
      seq: commit.seq,
      entries: entries.map((entry) => formFor(entry, readers)).filter((form) => form !== null),
      ...view.advance(changedIds, protocol === 2 ? 'edits' : 'whole'),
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

  private join(watcher: Watcher, view: View<SeenRecord>): void {
    const key = keyOf(watcher);
    const audience = this.byKey.get(key) ?? {
      view,
      protocol: watcher.protocol,
      readers: readersOf(view.viewer, this.state),
      watchers: new Set(),
    };
    this.byKey.set(key, audience);
    audience.watchers.add(watcher);
  }

  /** Returns the view that the watcher had, if it had one. */
  private leave(watcher: Watcher): View<SeenRecord> | undefined {
    const key = keyOf(watcher);
    const audience = this.byKey.get(key);
    if (!audience?.watchers.delete(watcher)) return undefined;
    if (audience.watchers.size === 0) this.byKey.delete(key);
    return audience.view;
  }

  /** Gathers the audiences that get the same message, so that it is encoded once. */
  private group<Message>(
    messageFor: (audience: Audience) => Message,
  ): { message: Message; watchers: Watcher[] }[] {
    const groups: { message: Message; protocol: Watcher['protocol']; watchers: Watcher[] }[] = [];
    for (const audience of this.byKey.values()) {
      const { protocol, watchers } = audience;
      const message = messageFor(audience);
      const same = groups.find((group) => group.protocol === protocol && isSameData(group.message, message));
      if (same) same.watchers.push(...watchers);
      else groups.push({ message, protocol, watchers: [...watchers] });
    }
    return groups;
  }

  private presenceHere(): Presence {
    const all = [...this.byKey.values()];
    return {
      seats: [...new Set(all.flatMap(({ view }) => view.viewer.seatId ?? []))],
      spectators: sum(all.map(({ view, watchers }) => (view.viewer.seatId === null ? watchers.size : 0))),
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
