import type { Clock } from '../../apps/server/src/clock';

/** Fake time, in which one thing happens at once, and always in the same order. */
export class Timeline implements Clock {
  /** How many things have happened. */
  tick = 0;
  private time = Date.UTC(2030, 0, 1);
  /** The soonest is last. */
  private readonly timers: { at: number; work?: (() => void) | undefined }[] = [];

  now = () => this.time;

  after = (milliseconds: number, work: () => void) => {
    const timer: Timeline['timers'][number] = { at: this.time + milliseconds, work };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return () => void (timer.work = undefined);
  };

  /** A clock whose timers die with their owner. */
  while(alive: () => boolean): Clock {
    return { now: this.now, after: (wait, work) => this.after(wait, () => void (alive() && work())) };
  }

  async pass(milliseconds: number): Promise<void> {
    const end = this.time + milliseconds;
    for (let timer = this.timers.at(-1); timer && timer.at <= end; timer = this.timers.at(-1)) {
      this.timers.pop();
      if (!timer.work) continue;
      this.time = timer.at;
      this.tick++;
      timer.work();
      // Lets every promise that this settled run to its next wait.
      await new Promise(setImmediate);
    }
    this.time = end;
  }
}
