import { refuse } from '@offcuff/rules';

const MAX_WAITING = 10_000;

const forget = (): void => undefined;

/** Runs jobs one at a time, in the order they came. */
export class SerialQueue {
  private tail: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  get idle(): boolean {
    return this.waiting === 0;
  }

  async run<Result>(job: () => Promise<Result> | Result): Promise<Result> {
    if (this.waiting >= MAX_WAITING) refuse('This table is too busy right now. Try again.', 'unavailable');
    this.waiting++;
    const result = this.tail.then(job);
    // Not the result itself, which would be kept alive until the next job.
    this.tail = result.then(forget, forget);
    try {
      return await result;
    } finally {
      this.waiting--;
    }
  }

  async drained(): Promise<void> {
    while (!this.idle) await this.tail;
  }
}
