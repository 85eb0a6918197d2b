import { constants, createDeflateRaw, createGzip } from 'node:zlib';
import { Compression } from './compression';

/** From this many bytes, an event is worth compressing. */
const LARGE = 16_384;
const FIRST_BYTE = { text: 0x81, deflatedText: 0xc1 };
const LENGTH_FOLLOWS = { short: 126, long: 127 };
/** engine.io's mark for a message, then socket.io's for an event. */
const PREFIX = '42';

/** A WebSocket frame, by RFC 6455, whose last `length` bytes are still to be filled. */
function emptyFrame(kind: keyof typeof FIRST_BYTE, length: number): Buffer<ArrayBuffer> {
  const header = length < LENGTH_FOLLOWS.short ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FIRST_BYTE[kind];
  frame[1] = header === 2 ? length : header === 4 ? LENGTH_FOLLOWS.short : LENGTH_FOLLOWS.long;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  return frame;
}

/** One socket.io event, encoded once for everyone who gets it. */
export class EncodedEvent {
  /** As a WebSocket carries it. */
  readonly frame: Buffer;
  private readonly start: number;
  private text: string | undefined;
  private gzip: Compression | undefined;
  private deflate: Compression | undefined;

  constructor(event: string, message: unknown) {
    const json = JSON.stringify([event, message]);
    const length = PREFIX.length + Buffer.byteLength(json);
    this.frame = emptyFrame('text', length);
    this.start = this.frame.length - length;
    this.frame.write(PREFIX, this.start);
    this.frame.write(json, this.start + PREFIX.length);
  }

  get bytes(): number {
    return this.frame.length;
  }

  get large(): boolean {
    return this.bytes >= LARGE;
  }

  /** As engine.io takes it, which adds its own mark. */
  get packet(): string {
    return (this.text ??= this.frame.toString('utf8', this.start + 1));
  }

  /** The gzip of `[event, message]`. */
  gzipped(): Compression {
    if (this.gzip?.abandoned !== false)
      this.gzip = new Compression(createGzip(), this.frame.subarray(this.start + PREFIX.length));
    return this.gzip;
  }

  /** The frame for a WebSocket that has agreed to permessage-deflate, by RFC 7692. */
  deflated(): Compression {
    if (this.deflate?.abandoned !== false) {
      const compressor = createDeflateRaw({ finishFlush: constants.Z_SYNC_FLUSH });
      this.deflate = new Compression(compressor, this.frame.subarray(this.start), deflatedFrame);
    }
    return this.deflate;
  }
}

function deflatedFrame(flushed: Buffer): Buffer<ArrayBuffer> {
  // A flush always ends in the same four bytes, which the receiver puts back.
  const body = flushed.subarray(0, -4);
  const frame = emptyFrame('deflatedText', body.length);
  body.copy(frame, frame.length - body.length);
  return frame;
}
