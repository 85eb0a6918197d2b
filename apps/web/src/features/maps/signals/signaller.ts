import { LIMITS } from '@offcuff/rules';
import type { Signal } from '@offcuff/table';

const GAP = 1_000 / LIMITS.signalsPerSecond;
/** A drag or ruler that is held still is sent again this often, so that others keep showing it. */
export const REMINDER = 1_000;

/** Sends the newest state of a gesture, no faster than the server takes it. */
export class Signaller {
  private waiting: Signal | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private reminder: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly post: (signal: Signal) => void) {}

  /** Sends a signal, and repeats it for as long as the gesture goes on. */
  hold(signal: Signal): void {
    this.send(signal);
    this.reminder = setInterval(() => this.queue(signal), REMINDER);
  }

  /** Sends the signal that ends a gesture. */
  send(signal: Signal): void {
    this.stop();
    this.queue(signal);
  }

  stop(): void {
    clearInterval(this.reminder);
  }

  private queue(signal: Signal): void {
    this.waiting = signal;
    if (this.pause === undefined) this.flush();
  }

  private flush(): void {
    const { waiting } = this;
    this.waiting = undefined;
    this.pause = waiting && setTimeout(() => this.flush(), GAP);
    if (waiting) this.post(waiting);
  }
}
