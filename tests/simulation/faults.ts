import type { Random } from './random';

/** In a thousand chances, at a seed of middling roughness. */
export const FAULTS = {
  'frame dropped': 12,
  'frame repeated': 25,
  'frame delayed': 15,
  'line cut': 3,
  'news lost': 100,
  'news delayed': 30,
  'read failed': 25,
  'store delayed': 20,
  'write rejected': 10,
  'write lost': 50,
  'write saved unheard': 60,
  'write saved late': 30,
  'server crashed': 15,
  'server restarted': 8,
  'page reloaded': 40,
};

export type Fault = keyof typeof FAULTS;

/** How often each thing has happened, so that a test can tell that a run did something. */
export class Tally {
  readonly counts: Record<string, number> = {};

  add(what: string, times = 1): void {
    this.counts[what] = (this.counts[what] ?? 0) + times;
  }
}

/** Decides what goes wrong. Each seed has its own mix, since one fault that is always there can hide another. */
export class Faults {
  calm = false;
  private readonly rates: Record<string, number>;

  constructor(
    readonly random: Random,
    private readonly tally: Tally,
  ) {
    this.rates = Object.fromEntries(
      Object.entries(FAULTS).map(([fault, rate]) => [fault, rate * ([0, 1, 1, 3][random(0, 3)] ?? 0)]),
    );
  }

  strikes(fault: Fault): boolean {
    if (this.calm || this.random(0, 999) >= (this.rates[fault] ?? 0)) return false;
    this.tally.add(fault);
    return true;
  }

  /** Now and then longer than a client waits before it sends a command again. */
  latency(delay: Fault): number {
    if (!this.strikes(delay)) return this.random(1, 12);
    return this.random(50, this.random(0, 5) === 0 ? 14_000 : 900);
  }
}
