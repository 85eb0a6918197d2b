import { dequal } from 'dequal';
import type { Clock } from '../clock';
import type { Watcher } from '../tables/services';
import { EncodedEvent } from './encoding';

const KEPT_FOR = 10_000;

/** The last large snapshot of each seat, or of a table's spectators, so that a crowd arriving shares one encoding. */
export class RecentSnapshots {
  private readonly kept = new Map<string, { snapshot: unknown; encoded: EncodedEvent; cancel: () => void }>();

  constructor(private readonly clock: Clock) {}

  encode({ pass, protocol }: Watcher, snapshot: unknown): EncodedEvent {
    const key = `${pass.tableId}:${pass.seatId ?? ''}:${protocol}`;
    const last = this.kept.get(key);
    // This is quick, because a record that has not changed is the same object.
    const encoded =
      last && dequal(last.snapshot, snapshot) ? last.encoded : new EncodedEvent('snapshot', snapshot);
    if (encoded.large) {
      last?.cancel();
      this.kept.set(key, {
        snapshot,
        encoded,
        cancel: this.clock.after(KEPT_FOR, () => this.kept.delete(key)),
      });
    }
    return encoded;
  }
}
