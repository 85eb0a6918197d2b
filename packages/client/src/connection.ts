import type { Refusal } from '@offcuff/rules';
import { unpackUpdate, type Acknowledgement, type PackedUpdate, type ServerEvents } from '@offcuff/table';
import { Inbox } from './inbox';
import type { Platform } from './platform';
import type { TableSocket } from './socket';
import { Watchdog } from './watchdog';

/** How long the server may take over the token, for which it may have to load the table. */
const ADMISSION = 15_000;
/** How long a connection that was given up is still listened to. */
const LINGER = 30_000;

/** `unanswered` is for one that never opened, and `silent` for one that did. */
export type Ending = 'unanswered' | 'silent' | 'closed' | Refusal;

type Acknowledge = (answer: Acknowledgement) => void;

export interface ConnectionOptions {
  socket: TableSocket;
  auth: object;
  /** How long it may take to open. */
  timeout: number;
  clock: Pick<Platform, 'now' | 'after'>;
  listener: ServerEvents;
  /** How long a probe may go unanswered. */
  patience: () => number;
  /** Called once. The listener hears nothing after it. */
  ended: (ending: Ending) => void;
  /** It was given up as silent, but was only slow. */
  misjudged: () => void;
}

/** One socket, from the attempt to open it until it ends. */
export class Connection {
  readonly socket: TableSocket;
  /** There from when the server has taken the token. */
  watchdog: Watchdog | undefined;
  private readonly inbox: Inbox;
  /** Who is waiting for each command's answer, by its JSON. */
  private readonly unanswered = new Map<string, Acknowledge>();
  private over = false;
  private cancelTimer: () => void;

  constructor(private readonly options: ConnectionOptions) {
    const { socket, auth, timeout, clock, listener, patience } = options;
    const hear = (event: string, message: unknown): void => {
      if (this.over) return;
      if (event === 'update') listener.update(unpackUpdate(message as PackedUpdate));
      else (listener as unknown as Partial<Record<string, (message: unknown) => void>>)[event]?.(message);
    };
    const inbox = new Inbox(hear, () => this.end('closed'));
    this.socket = socket;
    this.inbox = inbox;
    this.cancelTimer = clock.after(timeout, () => this.end('unanswered'));

    socket.auth = auth;
    // One that was opened in advance and has closed since is opened again.
    socket.connect();
    const opened = (): void => this.setTimer(ADMISSION, () => this.end('closed'));
    if (socket.io.engine.readyState === 'open') opened();
    else socket.io.on('open', opened);
    socket.io.engine.on('packet', () => this.watchdog?.heard());
    socket
      .onAny((event: string, message: unknown) => {
        if (event !== 'part') inbox.inTurn(() => hear(event, message));
      })
      .on('part', (bytes, last, received) => {
        received();
        inbox.addPart(bytes, last);
      })
      .on('connect', () => {
        this.cancelTimer();
        this.watchdog = new Watchdog(clock, {
          probe: (): void => void socket.emit('probe', () => undefined),
          patience,
          silent: (): void => this.end('silent'),
        });
      })
      .on('disconnect', () => inbox.inTurn(() => this.end('closed')))
      .on('connect_error', ({ data }: Error & { data?: Refusal }) => this.end(data ?? 'closed'));
  }

  /** Whether it got in, but never as a WebSocket. */
  get polled(): boolean {
    return this.watchdog !== undefined && this.socket.io.engine.transport.name === 'polling';
  }

  /** A command that is still unanswered here is not sent again. On a slow link, copies would only delay the rest. */
  command(command: unknown, acknowledge: Acknowledge): void {
    // What a command follows changes as those before it are answered, and does not make it another command.
    const json = JSON.stringify([command], (key, value: unknown) => (key === 'follows' ? undefined : value));
    const underWay = this.unanswered.has(json);
    this.unanswered.set(json, acknowledge);
    if (underWay) return;
    const answered = this.watchdog?.awaitAnswer(json.length);
    this.socket.emit('command', command, (answer) => {
      const newest = this.unanswered.get(json);
      this.unanswered.delete(json);
      answered?.();
      this.inbox.inTurn(() => {
        if (!this.over) newest?.(answer);
      });
    });
  }

  close(): void {
    this.over = true;
    this.cancelTimer();
    this.watchdog?.stop();
    const { engine } = this.socket.io;
    const opening = engine.readyState === 'opening';
    this.socket.disconnect();
    // engine.io would wait for it to open first, and a browser starts no other WebSocket to the host meanwhile.
    if (opening) engine.transport.close();
  }

  private end(ending: Ending): void {
    if (this.over) return;
    if (ending === 'silent') this.linger();
    else this.close();
    this.options.ended(ending);
  }

  /** Only a late packet can tell a slow link or server from a dead one. */
  private linger(): void {
    this.over = true;
    this.watchdog?.stop();
    this.setTimer(LINGER, () => this.close());
    this.socket.io.engine.once('packet', () => {
      this.options.misjudged();
      this.close();
    });
  }

  private setTimer(milliseconds: number, work: () => void): void {
    this.cancelTimer();
    this.cancelTimer = this.options.clock.after(milliseconds, work);
  }
}
