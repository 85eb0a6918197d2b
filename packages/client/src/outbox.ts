import type { Attempt, Refusal, RefusalCode } from '@offcuff/rules';
import type { Acknowledgement, Envelope } from '@offcuff/table';
import type { Surroundings } from './surroundings';

const PATIENCE = 10_000;
const RETRY = { first: 250, longest: 5_000 };
const WORTH_RETRYING: readonly RefusalCode[] = ['rate-limited', 'unavailable'];

export type Sent = Attempt<{ seq: number }>;

interface Letter {
  key: string;
  command: Envelope;
  posted: boolean;
  /** Found on the shelf: written before a reload, or by another tab. */
  inherited: boolean;
  settle: (sent: Sent) => void;
}

export interface Carrier {
  post(command: Envelope, acknowledge: (answer: Acknowledgement) => void): void;
  /** The published hash of this seat's next dice secret. */
  diceHash(): string | undefined;
  /** The number of waiting commands has changed. */
  changed(): void;
  /** A command left over from before a reload was refused, and nobody is awaiting it. */
  orphaned(refusal: Refusal): void;
}

/** Sends commands one at a time until each is answered, across reconnects and reloads. */
export class Outbox {
  private readonly letters: Letter[];
  private online = false;
  /** Set while a command is in flight or resting before a retry. */
  private cancelTimer: (() => void) | undefined;
  private delay = RETRY.first;
  private lastOrder: number;

  constructor(
    private readonly prefix: string,
    private readonly surroundings: Surroundings,
    private readonly carrier: Carrier,
  ) {
    const keys = surroundings.shelf.keys().filter((key) => key.startsWith(prefix));
    this.letters = keys.sort().flatMap((key) => {
      const stored = this.shelved(key);
      const settle = ({ refusal }: Sent): void => {
        if (refusal) carrier.orphaned(refusal);
      };
      return stored ? { key, ...stored, inherited: true, settle } : [];
    });
    // New commands sort after these even if the clock has gone back.
    this.lastOrder = Number.parseInt(this.letters.at(-1)?.key.slice(prefix.length) ?? '') || 0;
  }

  get size(): number {
    return this.letters.length;
  }

  commands(): Envelope[] {
    return this.letters.map(({ command }) => command);
  }

  send(intent: { type: string }): Promise<Sent> {
    const id = this.surroundings.random();
    this.lastOrder = Math.max(this.lastOrder + 1, this.surroundings.now());
    // One key per command, because every tab of this seat shares the shelf.
    const key = `${this.prefix}${String(this.lastOrder).padStart(16, '0')}:${id}`;
    return new Promise((settle) => {
      const letter = { key, command: { ...intent, id }, posted: false, inherited: false, settle };
      this.letters.push(letter);
      this.shelve(letter);
      this.carrier.changed();
      this.pump();
    });
  }

  setOnline(online: boolean): void {
    if (online === this.online) return;
    this.online = online;
    this.stopTimer();
    this.pump();
  }

  /** For when the seat itself is gone. */
  refuseAll(refusal: Refusal): void {
    for (const letter of [...this.letters]) this.finish(letter, { refusal });
  }

  private pump(): void {
    const [letter] = this.letters;
    if (!letter || !this.online || this.cancelTimer) return;
    if (letter.inherited && !this.shelved(letter.key)) {
      // Another tab has had the answer. If that was a refusal, sending it now might carry it out.
      this.letters.shift();
      this.carrier.changed();
      this.pump();
      return;
    }
    if (!letter.posted) this.stamp(letter);
    this.retryAfter(PATIENCE);
    this.carrier.post(letter.command, (answer) => {
      if (this.letters[0] === letter) this.answered(letter, answer);
    });
  }

  /** The hash and nonce are fixed at the first sending, even if that was by another tab. */
  private stamp(letter: Letter): void {
    const stored = this.shelved(letter.key);
    const hash = this.carrier.diceHash();
    if (stored?.posted) letter.command = stored.command;
    else if (hash) letter.command = { ...letter.command, fair: { hash, nonce: this.surroundings.random() } };
    letter.posted = true;
    this.shelve(letter);
  }

  private answered(letter: Letter, answer: Acknowledgement): void {
    this.stopTimer();
    if ('error' in answer && WORTH_RETRYING.includes(answer.error.code)) {
      this.retryAfter(this.delay);
      this.delay = Math.min(this.delay * 2, RETRY.longest);
      return;
    }
    this.delay = RETRY.first;
    this.finish(letter, 'error' in answer ? { refusal: answer.error } : { value: answer });
    this.pump();
  }

  private finish(letter: Letter, sent: Sent): void {
    this.letters.splice(this.letters.indexOf(letter), 1);
    this.surroundings.shelf.remove(letter.key);
    this.carrier.changed();
    letter.settle(sent);
  }

  private retryAfter(milliseconds: number): void {
    this.cancelTimer = this.surroundings.after(milliseconds, () => {
      this.cancelTimer = undefined;
      this.pump();
    });
  }

  private stopTimer(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private shelve({ key, command, posted }: Letter): void {
    try {
      this.surroundings.shelf.set(key, JSON.stringify({ command, posted }));
    } catch {
      // A full shelf must not stop play. The command only will not outlive a reload.
    }
  }

  private shelved(key: string): Pick<Letter, 'command' | 'posted'> | null {
    try {
      return JSON.parse(this.surroundings.shelf.get(key) ?? 'null') as Pick<
        Letter,
        'command' | 'posted'
      > | null;
    } catch {
      return null;
    }
  }
}
