/** All that it takes to run a command again, at a table where something before it has changed. */
export interface Script {
  input: Record<string, unknown>;
  /** Its dice, new ids and chosen names, each in order under what they were for. */
  drawn: Record<string, (string | number)[]>;
  /** How the GM has since corrected its steps, such as its rolls, by each one's place among them. */
  corrections?: Record<number, unknown>;
}

/** Writes down what a command draws. Given what an earlier run drew, it hands that out first. */
export class Recorder {
  readonly drawn: Script['drawn'];
  private readonly used = new Map<string, number>();
  private steps = 0;

  constructor(private readonly earlier: Script | undefined) {
    this.drawn = Object.fromEntries(
      Object.entries(earlier?.drawn ?? {}).map(([purpose, values]) => [purpose, [...values]]),
    );
  }

  /** The next step's place among this command's, and in a replay, how the GM has corrected it. */
  nextStep(): { place: number; correction: unknown } {
    const place = this.steps++;
    return { place, correction: this.earlier?.corrections?.[place] };
  }

  draw<Value extends string | number>(purpose: string, make: () => Value): Value {
    const place = this.used.get(purpose) ?? 0;
    const value = ((this.drawn[purpose] ??= [])[place] ??= make());
    this.used.set(purpose, place + 1);
    return value as Value;
  }
}
