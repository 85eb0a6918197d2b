import { NO_METER } from '../metrics';
import { RejectedWrite, type Append, type Store } from '../store/store';

const MAX_BATCH = 500;

interface Waiting {
  append: Append;
  resolve: (won: boolean) => void;
  reject: (error: unknown) => void;
}

/** Sends commits out together: whatever gathered while the last write was in flight, with no timer. */
export class CommitQueue {
  private readonly waiting: Waiting[] = [];
  private writing = false;

  constructor(
    private readonly store: Pick<Store, 'append'>,
    private readonly meter = NO_METER,
  ) {}

  /** True if this call wrote the commit. After false, read the table to learn what is there. */
  write(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ append, resolve, reject });
      if (!this.writing) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) await this.send(this.waiting.splice(0, MAX_BATCH));
    this.writing = false;
  }

  private async send(batch: Waiting[], again = false): Promise<void> {
    this.meter.batch(batch.length);
    try {
      const won = await this.store.append(batch.map(({ append }) => append));
      for (const { append, resolve } of batch) resolve(won.has(append.tableId));
    } catch (error) {
      const rejected = error instanceof RejectedWrite;
      if (rejected && batch.length > 1) {
        // One bad row must not fail the others.
        for (const one of batch) await this.send([one]);
      } else if (!rejected && !again) {
        // Its fate is unknown. The same insert again is harmless if the first went in.
        await this.send(batch, true);
      } else {
        for (const { reject } of batch) reject(error);
      }
    }
  }
}
