import type { Clients, Party, Seating } from './contender';

export const PARTY: Party = { seated: 5, spectators: 1 };
export const ENTRIES = 100;
const PATIENCE = 60_000;

/** One table under load. It has one roll under way at a time, as a table of people does. */
export class LoadedTable<Seated extends Clients = Clients> {
  bytes = 0;
  deliveries = 0;
  /** Hears of each delivery, with the milliseconds since its roll was sent. */
  ondelivery: ((elapsed: number) => void) | undefined;
  clients!: Seated;
  private turn = 0;
  private sentAt = 0;
  private awaited = 0;
  private finish: ((elapsed: number) => void) | undefined;

  private constructor(private readonly party: Party) {}

  static async open<Seated extends Clients>(
    seating: (...given: Parameters<Seating>) => Promise<Seated>,
    url: string,
    party = PARTY,
  ): Promise<LoadedTable<Seated>> {
    const table = new LoadedTable<Seated>(party);
    table.clients = await seating(url, party, (bytes) => table.take(bytes));
    return table;
  }

  get busy(): boolean {
    return this.awaited > 0;
  }

  /** Resolves to the milliseconds until the last client had it. */
  roll(answered?: (elapsed: number) => void): Promise<number> {
    const { seated, spectators } = this.party;
    const sentAt = performance.now();
    this.sentAt = sentAt;
    this.awaited = seated + spectators;
    return new Promise((resolve) => {
      this.finish = resolve;
      this.clients.roll(this.turn++ % seated, answered && ((): void => answered(performance.now() - sentAt)));
    });
  }

  async fill(entries: number): Promise<void> {
    for (let made = 0; made < entries; made++) await this.roll();
  }

  private take(bytes: number): void {
    this.bytes += bytes;
    this.deliveries++;
    this.ondelivery?.(performance.now() - this.sentAt);
    if (--this.awaited === 0) this.finish?.(performance.now() - this.sentAt);
  }
}

/** A lost roll must end the run, not hang it. */
export async function inTime<Result>(work: Promise<Result>, milliseconds = PATIENCE): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error('A server stopped answering.')), milliseconds);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
