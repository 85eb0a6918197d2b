import type { Transform } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/**
 * Bytes being compressed off the main thread. The work stops if all who wanted them leave, or connections that
 * come and go could pile it up. Once it is done, the original is no longer kept.
 */
export class Compression {
  /** How much memory it takes at present. */
  bytes: number;
  abandoned = false;
  readonly result: Promise<Buffer<ArrayBuffer>>;
  private working: Transform | undefined;
  private wanted = 0;

  constructor(
    compressor: Transform,
    original: Buffer,
    wrap = (body: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> => body,
  ) {
    this.bytes = original.length;
    this.working = compressor;
    this.result = buffer(compressor.end(original)).then((body) => {
      this.working = undefined;
      this.bytes = body.length;
      return wrap(body);
    });
    // Nobody need be waiting when it is abandoned.
    this.result.catch(() => undefined);
  }

  /** Returns a way to say, once, that it is no longer wanted. */
  want(): () => void {
    this.wanted++;
    return () => {
      if (--this.wanted > 0 || !this.working) return;
      this.abandoned = true;
      this.working.destroy();
    };
  }
}
