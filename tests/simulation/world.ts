import { fairDice } from '@offcuff/rules';
import type { Chance } from '@offcuff/table';
import { Faults, Tally } from './faults';
import { randomFrom, type Random } from './random';
import { Timeline } from './timeline';

/** What the servers and browsers of one run share. */
export class World {
  readonly time = new Timeline();
  readonly tally = new Tally();
  readonly faults: Faults;
  /** Errors that a server reported, other than the faults made for it. */
  readonly bugs: unknown[] = [];
  readonly chance: Chance;
  private moment: { tick: number; made: number; random: Random } | undefined;
  private serial = 0;
  private readonly writes: { socketId: string; write: () => void }[] = [];

  /** Dice with `turned` sides show another face than they would have. */
  constructor(
    private readonly seed: number,
    turned: readonly number[],
  ) {
    this.faults = new Faults(randomFrom(seed, 1), this.tally);
    const id = () => `t${this.time.tick}n${this.present().made++}x`;
    this.chance = {
      id,
      secret: () => `s${seed}${id()}`,
      dice: {
        roll: (sides) => ((this.present().random(1, sides) + Number(turned.includes(sides))) % sides) + 1,
      },
      fairDice,
    };
  }

  unique = () => `u${++this.serial}`;

  /** The order in which a server writes to its sockets can follow a secret. No browser can tell, so the faults must not. */
  inSocketOrder(socketId: string, write: () => void): void {
    if (this.writes.push({ socketId, write }) > 1) return;
    queueMicrotask(() => {
      const due = this.writes.splice(0).sort((one, other) => one.socketId.localeCompare(other.socketId));
      for (const one of due) one.write();
    });
  }

  /** Chance starts afresh at each tick, so that what a secret uses up cannot shift what comes after it. */
  private present() {
    const { tick } = this.time;
    if (this.moment?.tick !== tick) this.moment = { tick, made: 0, random: randomFrom(this.seed, 2, tick) };
    return this.moment;
  }
}
