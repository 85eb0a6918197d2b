export interface Clock {
  now(): number;
  /** Runs `work` once, later, without keeping the process alive. Returns a way to cancel it. */
  after(milliseconds: number, work: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, work) {
    const timer = setTimeout(work, milliseconds).unref();
    return () => {
      clearTimeout(timer);
    };
  },
};

/** Runs `work` again and again, resting between runs so that they never overlap. Returns a way to stop. */
export function repeat(clock: Clock, rest: number, work: () => Promise<void> | void): () => void {
  let stopped = false;
  const run = async (): Promise<void> => {
    await work();
    if (!stopped) cancel = clock.after(rest, () => void run());
  };
  let cancel = clock.after(rest, () => void run());
  return () => {
    stopped = true;
    cancel();
  };
}
