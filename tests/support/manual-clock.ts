/** Time that passes only when a test says so. It serves as the server's clock and as a client's. */
export class ManualClock {
  private time = Date.UTC(2030, 0, 1);
  private readonly timers = new Set<{ at: number; work: () => void }>();

  now = (): number => this.time;

  after = (milliseconds: number, work: () => void): (() => void) => {
    const timer = { at: this.time + milliseconds, work };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  };

  /** Jumps ahead, then runs each timer that has come due, once. */
  advance(milliseconds: number): void {
    this.time += milliseconds;
    for (const timer of [...this.timers].sort((left, right) => left.at - right.at)) {
      if (timer.at <= this.time && this.timers.delete(timer)) timer.work();
    }
  }
}
