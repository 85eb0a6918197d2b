import { LIMITS, refuse } from '@offcuff/rules';
import type { Clock } from './clock';

interface Rate {
  burst: number;
  perSecond: number;
  refusal: string;
}

/** A token bucket per key. A full bucket is the same as none, so those are forgotten. */
export class RateLimit {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
    private readonly enabled: boolean,
  ) {}

  /** Refuses if the key has nothing left, and spends nothing. */
  check(key: string): void {
    if (this.tokens(key) < 1) refuse(this.rate.refusal, 'rate-limited');
  }

  spend(key: string): void {
    this.check(key);
    this.charge(key, 1);
  }

  /** For a cost that is known only afterwards. It may leave the key in debt, so that no cost is too great to pay. */
  charge(key: string, cost: number): void {
    if (this.enabled) this.buckets.set(key, { tokens: this.tokens(key) - cost, at: this.clock.now() });
  }

  /** Milliseconds until the key has something to spend. */
  wait(key: string): number {
    return Math.max(0, Math.ceil(((1 - this.tokens(key)) / this.rate.perSecond) * 1000));
  }

  forgetFull(): void {
    for (const key of this.buckets.keys()) if (this.tokens(key) >= this.rate.burst) this.buckets.delete(key);
  }

  private tokens(key: string): number {
    const { burst, perSecond } = this.rate;
    const bucket = this.buckets.get(key);
    if (!bucket) return burst;
    return Math.min(burst, bucket.tokens + (Math.max(0, this.clock.now() - bucket.at) / 1000) * perSecond);
  }
}

export type RateLimits = Record<
  | 'commands'
  | 'signals'
  | 'reads'
  | 'wholeTables'
  | 'definitions'
  | 'uploads'
  | 'newTables'
  | 'failedInvites'
  | 'seatRequests'
  | 'passphraseTries'
  | 'newPassphrases',
  RateLimit
>;

export function rateLimits(clock: Clock, enabled: boolean): RateLimits {
  const { commands, signalsPerSecond, uploadsPerMinute, newTablesPerHour, failedInvitesPerMinute } = LIMITS;
  const { wholeTableMegabytes, seatRequestsPerMinute, passphrase, definitionKilobytes } = LIMITS;
  const limit = (rate: Rate): RateLimit => new RateLimit(rate, clock, enabled);
  return {
    commands: limit({
      ...commands,
      refusal: `Slow down: a seat can send ${commands.burst} commands at once, then ${commands.perSecond} a second.`,
    }),
    signals: limit({
      burst: signalsPerSecond,
      perSecond: signalsPerSecond,
      refusal: `A seat can send ${signalsPerSecond} signals a second.`,
    }),
    reads: limit({
      burst: LIMITS.searchesPerMinute,
      perSecond: LIMITS.searchesPerMinute / 60,
      refusal: `A seat, or all the spectators together, can search or download the log ${LIMITS.searchesPerMinute} times a minute. Wait a moment.`,
    }),
    wholeTables: limit({
      burst: wholeTableMegabytes.burst * 1e6,
      perSecond: wholeTableMegabytes.perSecond * 1e6,
      refusal: `A seat, or all the spectators together, can fetch ${wholeTableMegabytes.burst} MB of the whole table at once, then ${wholeTableMegabytes.perSecond} MB a second. Wait a moment, or follow its updates on a socket.`,
    }),
    definitions: limit({
      ...definitionKilobytes,
      refusal: `One address can send ${definitionKilobytes.burst / 1_000} MB of games’ definitions at once, then ${definitionKilobytes.perSecond} KB a second. Wait a moment.`,
    }),
    uploads: limit({
      burst: uploadsPerMinute,
      perSecond: uploadsPerMinute / 60,
      refusal: `A seat can upload ${uploadsPerMinute} images a minute, sounds included. Wait a moment and try again.`,
    }),
    newTables: limit({
      burst: newTablesPerHour,
      perSecond: newTablesPerHour / 3600,
      refusal: `One address can open ${newTablesPerHour} tables an hour. Try again in a minute.`,
    }),
    failedInvites: limit({
      burst: failedInvitesPerMinute,
      perSecond: failedInvitesPerMinute / 60,
      refusal: `One address can try ${failedInvitesPerMinute} wrong links a minute. Wait a moment and try again.`,
    }),
    seatRequests: limit({
      burst: seatRequestsPerMinute,
      perSecond: seatRequestsPerMinute / 60,
      refusal: `One address can ask for seats ${seatRequestsPerMinute} times a minute. Wait a moment and try again.`,
    }),
    passphraseTries: limit({
      burst: passphrase.tries,
      perSecond: 1 / 60,
      refusal: `A seat’s passphrase can be tried ${passphrase.tries} times, then once a minute. Wait, or ask the GM to let you in.`,
    }),
    newPassphrases: limit({
      burst: passphrase.tries,
      perSecond: 1 / 60,
      refusal: `A seat’s passphrase can be changed ${passphrase.tries} times, then once a minute. Wait a moment.`,
    }),
  };
}
