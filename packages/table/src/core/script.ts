import type { SideName } from '@offcuff/rules';

export interface SideCorrection {
  /** Traits or skills put in after the roll, in order. */
  traitIds: string[];
  /** The keys of the modifiers that do not count. */
  ignored: string[];
  adjustment: number;
  faces: number[];
  /** The faces are not those first rolled, which is allowed only if they were typed in. */
  retyped: boolean;
}

export interface Correction extends Partial<Record<SideName, SideCorrection>> {
  difficulty: number | null;
}

/** All that it takes to run a command again, at a table where something before it has changed. */
export interface Script {
  input: Record<string, unknown>;
  /** Its dice, new ids and chosen names, each in order under what they were for. */
  drawn: Record<string, (string | number)[]>;
  /** By the roll's place among the command's rolls. */
  corrections?: Record<number, Correction>;
}

/** Writes down what a command draws. Given what an earlier run drew, it hands that out first. */
export class Recorder {
  readonly drawn: Script['drawn'];
  private readonly used = new Map<string, number>();

  constructor(earlier: Script['drawn'] = {}) {
    this.drawn = Object.fromEntries(
      Object.entries(earlier).map(([purpose, values]) => [purpose, [...values]]),
    );
  }

  draw<Value extends string | number>(purpose: string, make: () => Value): Value {
    const place = this.used.get(purpose) ?? 0;
    const value = ((this.drawn[purpose] ??= [])[place] ??= make());
    this.used.set(purpose, place + 1);
    return value as Value;
  }
}
