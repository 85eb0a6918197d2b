import type { Platform } from './platform';

/** Time is counted in ticks, so that a page that was busy or asleep does not blame the connection for it. */
const TICK = 250;
/** The silence after which to probe. The server sends `head` every 10 seconds. */
const QUIET = { awaitingAnswer: 1_000, idle: 11_000 };
/** A probe goes up behind the commands, so they get this much time. Past the longest, `head` shows life instead. */
const UPLOAD = { charactersPerMillisecond: 4, longest: 20_000 };

export interface WatchdogHooks {
  probe(): void;
  /** How long a probe may go unanswered. */
  patience(): number;
  silent(): void;
}

/** Notices that one connection has gone silent. Anything at all from the server shows that it has not. */
export class Watchdog {
  private silence = 0;
  private probedAt: number | undefined;
  private unansweredCharacters = 0;
  private heardAt: number;
  private cancel: () => void;

  constructor(
    private readonly clock: Pick<Platform, 'now' | 'after'>,
    private readonly hooks: WatchdogHooks,
  ) {
    this.heardAt = clock.now();
    this.cancel = clock.after(TICK, () => this.tick());
  }

  heard(): void {
    this.silence = 0;
    this.probedAt = undefined;
    this.heardAt = this.clock.now();
  }

  /** Call as a command is sent, and call the result when it is answered. */
  awaitAnswer(characters: number): () => void {
    // Most answers come at once, so the quiet before the command is no reason to probe.
    if (this.unansweredCharacters === 0 && this.probedAt === undefined) this.silence = 0;
    this.unansweredCharacters += characters;
    return () => (this.unansweredCharacters -= characters);
  }

  /** For when there is reason to doubt the connection, as after a sleep. */
  check(): void {
    if (this.clock.now() - this.heardAt > QUIET.idle + this.hooks.patience()) this.hooks.silent();
    else this.probe();
  }

  stop(): void {
    this.cancel();
  }

  private probe(): void {
    if (this.probedAt !== undefined) return;
    this.probedAt = this.silence;
    this.hooks.probe();
  }

  private tick(): void {
    this.cancel = this.clock.after(TICK, () => this.tick());
    this.silence += TICK;
    if (this.silence >= (this.unansweredCharacters > 0 ? QUIET.awaitingAnswer : QUIET.idle)) this.probe();
    const upload = Math.min(this.unansweredCharacters / UPLOAD.charactersPerMillisecond, UPLOAD.longest);
    if (this.silence - (this.probedAt ?? Infinity) >= this.hooks.patience() + upload) this.hooks.silent();
  }
}
