import { LIMITS, figure, type Attempt, type EntryHeader, type Refusal } from '@offcuff/rules';
import {
  EVERYTHING,
  diceId,
  isDiceFree,
  type Acknowledgement,
  type Envelope,
  type HeardSignal,
  type LogPage,
  type Presence,
  type Signal,
  type Update,
} from '@offcuff/table';
import type { Api, Credentials } from './api';
import { Auditor } from './check/auditor';
import { Outbox, type Sent } from './outbox';
import { defaultPlatform, type KeyValueStorage, type Platform } from './platform';
import { Replica } from './replica';
import type { TableSocket } from './socket';
import { socketTransport, type OpenTransport, type Transport } from './transport';

export type Status = 'connecting' | 'live' | 'offline' | 'dismissed';

interface Events {
  /** Anything that can be read from the client may be different. */
  change: () => void;
  /** An entry that has just been written, as opposed to loaded or rewritten. */
  entry: (entry: EntryHeader) => void;
  /** An earlier entry that has been corrected, revealed, struck out or deleted. */
  rewritten: (entry: EntryHeader) => void;
  /** A hidden or blind roll that has just been shown to everyone. It is told of as `rewritten` too. */
  revealed: (entry: EntryHeader) => void;
  /** The server keeps failing to take a command, which will be sent again. */
  delayed: (reason: Refusal) => void;
  /** A command from before a reload was refused. */
  refused: (refusal: Refusal) => void;
  /** A roll that has just arrived, or been rewritten, failed its check. It may be told of twice. */
  mismatch: (entry: EntryHeader) => void;
  /** Someone else's drag, ping, ruler or view. */
  signal: (signal: HeardSignal) => void;
}

export interface TableClientOptions {
  /** Names the seat among all those that share the storage. */
  seatKey: string;
  openTransport: OpenTransport;
  fetchPage(before: string): Promise<Attempt<LogPage>>;
  platform: Platform;
}

/** A live view of one table from one seat, and the way to act on it. */
export class TableClient {
  status: Status = 'connecting';
  replica: Replica | undefined;
  presence: Presence = { seats: [], spectators: 0 };
  dismissal: Refusal | undefined;
  readonly auditor = new Auditor();
  private readonly transport: Transport;
  private readonly outbox: Outbox;
  /** Commands whose answer came before their update. */
  private saved: { command: Envelope; seq: number }[] = [];
  private readonly listeners: { [Name in keyof Events]: Set<Events[Name]> } = {
    change: new Set(),
    entry: new Set(),
    rewritten: new Set(),
    revealed: new Set(),
    refused: new Set(),
    delayed: new Set(),
    mismatch: new Set(),
    signal: new Set(),
  };

  constructor(private readonly options: TableClientOptions) {
    this.outbox = new Outbox(`offcuff:outbox:${options.seatKey}:`, options.platform, {
      transmit: (command, acknowledge): void => {
        this.transmit(command, acknowledge);
      },
      diceHash: (): string | undefined => {
        const record = this.replica?.records.get(diceId(this.replica.you.seatId ?? ''));
        return record?.type === 'dice' ? record.hash : undefined;
      },
      isDiceFree: (command): boolean => {
        const record = this.replica?.records.get('board');
        return isDiceFree(command, record?.type === 'board' ? record.board : undefined);
      },
      saved: (command, seq): void => {
        this.saved = [...this.savedAhead(), { command, seq }];
      },
      changed: (): void => {
        this.changed();
      },
      delayed: (reason): void => {
        for (const listener of this.listeners.delayed) listener(reason);
      },
      refusedAfterReload: (refusal): void => {
        for (const listener of this.listeners.refused) listener(refusal);
      },
    });
    this.transport = options.openTransport({
      snapshot: (snapshot) => {
        this.replica = new Replica(snapshot);
        this.auditor.hold(this.replica.records);
        this.become('live');
      },
      update: (update) => {
        this.take(update);
      },
      opened: (opened) => {
        if (this.replica?.takeOpened(opened) === 'gap') this.transport.resync();
        else this.changed();
      },
      presence: (presence) => {
        this.presence = presence;
        this.changed();
      },
      head: ({ seq }) => {
        if (seq > (this.replica?.seq ?? 0) || this.replica?.broken) this.transport.resync();
      },
      dismissed: (refusal) => {
        this.dismissal = refusal;
        this.become('dismissed');
        this.transport.close();
        this.outbox.refuseAll(refusal);
      },
      signal: (signal) => {
        for (const listener of this.listeners.signal) listener(signal);
      },
      lost: () => {
        if (this.status !== 'dismissed') this.become('offline');
      },
    });
  }

  /** How many commands have not been answered yet. */
  get unsent(): number {
    return this.outbox.size;
  }

  unanswered(): Envelope[] {
    return this.outbox.commands();
  }

  /** The commands that the replica may not show yet, oldest first. */
  unconfirmed(): Envelope[] {
    return [...this.savedAhead().map(({ command }) => command), ...this.unanswered()];
  }

  /** Returns a way to stop listening. */
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void {
    this.listeners[name].add(listener);
    return () => this.listeners[name].delete(listener);
  }

  /** Settles once the command has been saved or refused for good, however long the connection is down. */
  send(intent: { type: string } & Record<string, unknown>): Promise<Sent> {
    if (this.dismissal) return Promise.resolve({ refusal: this.dismissal });
    if (new TextEncoder().encode(JSON.stringify(intent)).length > LIMITS.commandBytes) {
      const message = `That is too much to send: the limit is ${figure(LIMITS.commandBytes)} bytes.`;
      return Promise.resolve({ refusal: { code: 'limit', message } });
    }
    return this.outbox.send(intent);
  }

  /** Says which scenes, records or types of record to send whole. The scene that is being shown always is. */
  open(ids: string[]): void {
    this.transport.open(ids);
  }

  /** Dropped if the connection is down. */
  signal(signal: Signal): void {
    this.transport.signal(signal);
  }

  async loadOlder(): Promise<Refusal | undefined> {
    const { replica } = this;
    const before = replica?.before;
    if (!replica || !before) return undefined;
    const { value: page, refusal } = await this.options.fetchPage(before);
    if (page && replica.before === before) {
      replica.takeOlder(page);
      this.changed();
    }
    return refusal;
  }

  /** Unanswered commands stay in storage for next time. */
  close(): void {
    this.transport.close();
    this.outbox.setOnline(false);
  }

  private savedAhead(): TableClient['saved'] {
    return this.saved.filter(({ seq }) => seq > (this.replica?.seq ?? 0));
  }

  private transmit(command: Envelope, acknowledge: (answer: Acknowledgement) => void): void {
    this.auditor.sending(command, this.replica?.you.seatId ?? '', this.replica?.seq ?? 0);
    this.transport.command(command, (answer) => {
      if ('seq' in answer) {
        // Only now is it known which commit should have this command's nonce.
        this.auditor.answered(command, answer.seq);
        this.audit(this.replica?.entries.filter(({ seq }) => seq === answer.seq) ?? []);
      }
      acknowledge(answer);
    });
  }

  private audit(entries: readonly EntryHeader[]): void {
    for (const listener of this.listeners.mismatch) {
      for (const entry of entries) if (this.auditor.check(entry)?.verdict === 'mismatch') listener(entry);
    }
  }

  private take(update: Update): void {
    const { replica } = this;
    const revealed = update.entries.filter(
      ({ id, seq, revealed, struck }) =>
        revealed && !struck && seq < update.seq && !replica?.find(id)?.revealed,
    );
    const result = replica?.take(update);
    if (result === 'gap') this.transport.resync();
    if (!replica || result !== 'applied') return;
    this.auditor.witness(update);
    if (update.put ?? update.drop ?? update.edit) this.auditor.hold(replica.records);
    this.changed();
    this.audit(update.entries);
    for (const entry of update.entries) {
      for (const listener of this.listeners[entry.seq === update.seq ? 'entry' : 'rewritten'])
        listener(entry);
    }
    for (const listener of this.listeners.revealed) for (const entry of revealed) listener(entry);
  }

  private become(status: Status): void {
    this.status = status;
    this.outbox.setOnline(status === 'live');
    this.changed();
  }

  private changed(): void {
    for (const listener of this.listeners.change) listener();
  }
}

/**
 * Connects to a table. Unanswered commands are kept in `storage`, and survive a restart if it does. Everything is
 * sent whole, unless `open` lists less. `socket` is one that has been opened in advance.
 */
export function connect(
  api: Api,
  seat: Credentials & { seatId: string | null },
  storage?: KeyValueStorage,
  open: string[] = [EVERYTHING],
  socket?: TableSocket,
): TableClient {
  const platform = defaultPlatform(storage);
  return new TableClient({
    seatKey: `${seat.tableId}:${seat.seatId ?? 'spectator'}`,
    openTransport: socketTransport(api.resolve('socket.io/'), seat.token, platform, open, socket),
    fetchPage: (before) => api.log(seat, before),
    platform,
  });
}
