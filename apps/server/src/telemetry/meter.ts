/** What the server counts. Without a metrics port, nothing does. */
export interface Meter {
  /** `outcome` is "ok", or a refusal's code. */
  command(outcome: string, seconds: number): void;
  batch(commits: number): void;
  slowClientDropped(): void;
}

export const NO_METER: Meter = {
  command: () => undefined,
  batch: () => undefined,
  slowClientDropped: () => undefined,
};
