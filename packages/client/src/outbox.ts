import type { Attempt, Refusal, RefusalCode } from '@offcuff/rules';
import type { Acknowledgement, Envelope } from '@offcuff/table';
import type { Platform } from './platform';

const ANSWER_TIMEOUT = 10_000;
const RETRY = { first: 250, longest: 5_000 };
const WORTH_RETRYING: readonly RefusalCode[] = ['rate-limited', 'unavailable'];

export type Sent = Attempt<{ seq: number }>;

interface PendingCommand {
  key: string;
  command: Envelope;
  /** Whether it has been sent before. Outboxes in browsers' storage already use this name. */
  posted: boolean;
  /** Found in storage: written before a reload, or by another tab. */
  inherited: boolean;
  settle: (sent: Sent) => void;
}

export interface OutboxHooks {
  transmit(command: Envelope, acknowledge: (answer: Acknowledgement) => void): void;
  /** The published hash of this seat's next dice secret. */
  diceHash(): string | undefined;
  /** The number of waiting commands has changed. */
  changed(): void;
  /** A command left over from before a reload was refused, and nobody is awaiting it. */
  refusedAfterReload(refusal: Refusal): void;
}

/** Sends commands one at a time until each is answered, across reconnects and reloads. */
export class Outbox {
  private readonly queue: PendingCommand[];
  private online = false;
  /** Set while a command is in flight or resting before a retry. */
  private cancelTimer: (() => void) | undefined;
  private delay = RETRY.first;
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
      return stored ? { key, ...stored, inherited: true, settle } : [];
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
      const pending = { key, command: { ...intent, id }, posted: false, inherited: false, settle };
      this.queue.push(pending);
      this.store(pending);
      this.hooks.changed();
      this.sendNext();
    });
  }

  setOnline(online: boolean): void {
    if (online === this.online) return;
    this.online = online;
    this.stopTimer();
    this.sendNext();
  }

  /** For when the seat itself is gone. */
  refuseAll(refusal: Refusal): void {
    for (const pending of [...this.queue]) this.finish(pending, { refusal });
  }

  private sendNext(): void {
    const [pending] = this.queue;
    if (!pending || !this.online || this.cancelTimer) return;
    if (pending.inherited && !this.stored(pending.key)) {
      // Another tab has had the answer. If that was a refusal, sending it now might carry it out.
      this.queue.shift();
      this.hooks.changed();
      this.sendNext();
      return;
    }
    if (!pending.posted) this.fixNonce(pending);
    this.retryAfter(ANSWER_TIMEOUT);
    this.hooks.transmit(pending.command, (answer) => {
      if (this.queue[0] === pending) this.answered(pending, answer);
    });
  }

  /** The hash and nonce are fixed at the first sending, even if that was by another tab. */
  private fixNonce(pending: PendingCommand): void {
    const stored = this.stored(pending.key);
    const hash = this.hooks.diceHash();
    if (stored?.posted) pending.command = stored.command;
    else if (hash) pending.command = { ...pending.command, fair: { hash, nonce: this.platform.random() } };
    pending.posted = true;
    this.store(pending);
  }

  private answered(pending: PendingCommand, answer: Acknowledgement): void {
    this.stopTimer();
    if ('error' in answer && WORTH_RETRYING.includes(answer.error.code)) {
      this.retryAfter(this.delay);
      this.delay = Math.min(this.delay * 2, RETRY.longest);
      return;
    }
    this.delay = RETRY.first;
    this.finish(pending, 'error' in answer ? { refusal: answer.error } : { value: answer });
    this.sendNext();
  }

  private finish(pending: PendingCommand, sent: Sent): void {
    this.queue.splice(this.queue.indexOf(pending), 1);
    this.platform.storage.remove(pending.key);
    this.hooks.changed();
    pending.settle(sent);
  }

  private retryAfter(milliseconds: number): void {
    this.cancelTimer = this.platform.after(milliseconds, () => {
      this.cancelTimer = undefined;
      this.sendNext();
    });
  }

  private stopTimer(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private store({ key, command, posted }: PendingCommand): void {
    try {
      this.platform.storage.set(key, JSON.stringify({ command, posted }));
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
