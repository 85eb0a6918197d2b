import type { Attempt, Refusal, RefusalCode } from '@offcuff/rules';
import type { Acknowledgement, Envelope } from '@offcuff/table';
import type { Platform } from './platform';

const ANSWER_TIMEOUT = 10_000;
const RETRY = { first: 250, reported: 2_000, longest: 5_000 };
/** The most commands in flight at once. It is well under a seat's burst of commands. */
const WINDOW = 32;
const WORTH_RETRYING: readonly RefusalCode[] = ['rate-limited', 'unavailable'];

export type Sent = Attempt<{ seq: number }>;

interface PendingCommand {
  key: string;
  command: Envelope;
  /** Whether it has been sent before. Outboxes in browsers' storage already use this name. */
  posted: boolean;
  /** Found in storage: written before a reload, or by another tab. */
  inherited: boolean;
  /** This tab has written it to storage, where other tabs can find it. */
  shared?: true;
  /** `turned back` is an answer that says to try again. */
  progress: 'unsent' | 'in flight' | 'turned back';
  /** A final answer, which is held until those before it have theirs. */
  answer?: Sent;
  settle: (sent: Sent) => void;
}

export interface OutboxHooks {
  transmit(command: Envelope, acknowledge: (answer: Acknowledgement) => void): void;
  /** The published hash of this seat's next dice secret. */
  diceHash(): string | undefined;
  isDiceFree(command: Envelope): boolean;
  /** A command has been saved, and is about to leave the outbox. */
  saved(command: Envelope, seq: number): void;
  /** The number of waiting commands has changed. */
  changed(): void;
  /** The server keeps failing to take a command, which will be sent again. */
  delayed(reason: Refusal): void;
  /** A command left over from before a reload was refused, and nobody is awaiting it. */
  refusedAfterReload(refusal: Refusal): void;
}

/**
 * Sends commands until each is answered, across reconnects and reloads. Dice-free ones go without waiting for each
 * other. Each names the one that it `follows`, and the server turns it back unless that one's answer is stored.
 */
export class Outbox {
  private readonly queue: PendingCommand[];
  private online = false;
  /** Set while the first command is in flight or resting before a retry. */
  private cancelTimer: (() => void) | undefined;
  private delay = RETRY.first;
  /** After a fault it starts again from one, so as not to flood a server or a link that is struggling. */
  private window = WINDOW;
  private lastOrder: number;

  constructor(
    private readonly prefix: string,
    private readonly platform: Platform,
    private readonly hooks: OutboxHooks,
  ) {
    const keys = platform.storage.keys().filter((key) => key.startsWith(prefix));
    this.queue = keys.sort().flatMap((key) => {
      const stored = this.stored(key);
      const settle = ({ refusal }: Sent): void => {
        if (refusal) hooks.refusedAfterReload(refusal);
      };
      return stored ? { key, ...stored, inherited: true, progress: 'unsent', settle } : [];
    });
    // New commands sort after these even if the clock has gone back.
    this.lastOrder = Number.parseInt(this.queue.at(-1)?.key.slice(prefix.length) ?? '') || 0;
  }

  get size(): number {
    return this.queue.length;
  }

  commands(): Envelope[] {
    return this.queue.map(({ command }) => command);
  }

  send(intent: { type: string }): Promise<Sent> {
    const id = this.platform.random();
    this.lastOrder = Math.max(this.lastOrder + 1, this.platform.now());
    // One key per command, because every tab of this seat shares the storage.
    const key = `${this.prefix}${String(this.lastOrder).padStart(16, '0')}:${id}`;
    return new Promise((settle) => {
      const command = { ...intent, id };
      const pending: PendingCommand = {
        key,
        command,
        posted: false,
        inherited: false,
        progress: 'unsent',
        settle,
      };
      this.queue.push(pending);
      this.store(pending);
      this.hooks.changed();
      this.sendNext();
    });
  }

  setOnline(online: boolean): void {
    if (online === this.online) return;
    this.online = online;
    this.startAgain(WINDOW);
  }

  /** For when the seat itself is gone. */
  refuseAll(refusal: Refusal): void {
    for (const pending of [...this.queue]) this.finish(pending, pending.answer ?? { refusal });
  }

  private startAgain(window: number): void {
    this.stopTimer();
    this.window = window;
    for (const pending of this.queue) pending.progress = 'unsent';
    this.sendNext();
  }

  private sendNext(): void {
    for (let pending = this.nextToSend(); pending; pending = this.nextToSend()) {
      if (pending.inherited && !this.stored(pending.key)) {
        // Another tab has had the answer. If that was a refusal, sending it now might carry it out.
        this.queue.splice(this.queue.indexOf(pending), 1);
        this.hooks.changed();
        this.finishAnswered();
      } else this.transmit(pending);
    }
    if (this.online && this.queue.length > 0 && !this.cancelTimer) this.waitForFirst();
  }

  /** A command that may draw dice goes alone, because it needs the current hash and may replace it. */
  private nextToSend(): PendingCommand | undefined {
    if (!this.online) return undefined;
    const index = this.queue.findIndex(({ progress, answer }) => progress !== 'in flight' && !answer);
    const pending = this.queue[index];
    if (pending?.progress !== 'unsent' || index >= this.window) return undefined;
    const together = this.queue.slice(0, index + 1);
    return index === 0 || together.every(({ command }) => this.hooks.isDiceFree(command))
      ? pending
      : undefined;
  }

  private transmit(pending: PendingCommand): void {
    if (!pending.posted) this.fixNonce(pending);
    pending.progress = 'in flight';
    const follows = this.queue[this.queue.indexOf(pending) - 1]?.command.id ?? null;
    this.hooks.transmit({ ...pending.command, follows }, (answer) => {
      if (this.queue.includes(pending)) this.answered(pending, answer);
    });
  }

  /** The hash and nonce are fixed at the first sending, even if that was by another tab. */
  private fixNonce(pending: PendingCommand): void {
    const stored = this.stored(pending.key);
    // Once it has left the storage, another tab has had its answer. A new nonce would not be the one in the proof.
    const hash = pending.shared && !stored ? undefined : this.hooks.diceHash();
    if (stored?.posted) pending.command = stored.command;
    else if (hash) pending.command = { ...pending.command, fair: { hash, nonce: this.platform.random() } };
    pending.posted = true;
    this.store(pending);
  }

  private answered(pending: PendingCommand, answer: Acknowledgement): void {
    if ('seq' in answer) pending.answer = { value: answer };
    else if (!WORTH_RETRYING.includes(answer.error.code)) pending.answer ??= { refusal: answer.error };
    else if (pending.progress === 'in flight') pending.progress = 'turned back';
    else return;
    if (pending === this.queue[0]) {
      this.stopTimer();
      // A fault that outlasts a few tries, such as a full disk, needs someone to know of it.
      if ('error' in answer && answer.error.code === 'unavailable' && this.delay >= RETRY.reported)
        this.hooks.delayed(answer.error);
    }
    this.finishAnswered();
    this.sendNext();
  }

  private finishAnswered(): void {
    for (let [first] = this.queue; first?.answer; [first] = this.queue) {
      this.delay = RETRY.first;
      this.window = Math.min(this.window + 1, WINDOW);
      this.finish(first, first.answer);
    }
  }

  private finish(pending: PendingCommand, sent: Sent): void {
    this.queue.splice(this.queue.indexOf(pending), 1);
    this.platform.storage.remove(pending.key);
    if (sent.value) this.hooks.saved(pending.command, sent.value.seq);
    this.hooks.changed();
    pending.settle(sent);
  }

  /** Only the first command is timed, since none of the others can be run before it. */
  private waitForFirst(): void {
    const resting = this.queue[0]?.progress === 'turned back';
    this.cancelTimer = this.platform.after(resting ? this.delay : ANSWER_TIMEOUT, () => {
      if (resting) this.delay = Math.min(this.delay * 2, RETRY.longest);
      this.startAgain(1);
    });
  }

  private stopTimer(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private store(pending: PendingCommand): void {
    const { key, command, posted } = pending;
    try {
      this.platform.storage.set(key, JSON.stringify({ command, posted }));
      pending.shared = true;
    } catch {
      // Full storage must not stop play. The command only will not outlive a reload.
    }
  }

  private stored(key: string): Pick<PendingCommand, 'command' | 'posted'> | null {
    try {
      return JSON.parse(this.platform.storage.get(key) ?? 'null') as Pick<
        PendingCommand,
        'command' | 'posted'
      > | null;
    } catch {
      return null;
    }
  }
}
