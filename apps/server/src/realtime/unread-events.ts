import { sum } from '@offcuff/rules';

/** Bytes of large events that one table's spectators may have unread between them. */
const ALLOWANCE = 16_000_000;

interface LargeEvent {
  readonly bytes: number;
}

interface Reader {
  drop(): void;
}

/**
 * The large events that each table's spectators have yet to read. Those who arrive between commits cannot share a
 * snapshot, so when there are too many, whoever is still on the oldest is dropped.
 */
export class UnreadEvents {
  private readonly tables = new Map<string, Map<LargeEvent, Set<Reader>>>();

  /** Returns a way to say that the reader is done with it. */
  add(tableId: string, event: LargeEvent, reader: Reader): () => void {
    if (!this.tables.get(tableId)?.has(event)) this.makeRoom(tableId, event.bytes);
    const events = this.tables.get(tableId) ?? new Map<LargeEvent, Set<Reader>>();
    const readers = events.get(event) ?? new Set();
    this.tables.set(tableId, events.set(event, readers.add(reader)));
    return () => {
      if (!readers.delete(reader) || readers.size > 0) return;
      events.delete(event);
      if (events.size === 0) this.tables.delete(tableId);
    };
  }

  /** The newest is spared, or at a table larger than the allowance any large update would drop all who are joining. */
  private makeRoom(tableId: string, needed: number): void {
    const events = [...(this.tables.get(tableId) ?? [])];
    let total = needed + sum(events.map(([{ bytes }]) => bytes));
    for (const [{ bytes }, readers] of events.slice(0, -1)) {
      if (total <= ALLOWANCE) return;
      total -= bytes;
      for (const reader of [...readers]) reader.drop();
    }
  }
}
