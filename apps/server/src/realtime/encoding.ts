import { promisify } from 'node:util';
import { constants, deflateRaw, gzip } from 'node:zlib';

/** From this many bytes, an event is worth compressing. */
const LARGE = 16_384;
const FIRST_BYTE = { text: 0x81, deflatedText: 0xc1 };
const LENGTH_FOLLOWS = { short: 126, long: 127 };
/** engine.io's mark for a message, then socket.io's for an event. */
const PREFIX = '42';

/** A WebSocket frame, by RFC 6455, whose last `length` bytes are still to be filled. */
function emptyFrame(kind: keyof typeof FIRST_BYTE, length: number): Buffer {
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
  private compressed: GzippedEvent | undefined;
  private deflated: Promise<Buffer> | undefined;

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

  gzipped(): GzippedEvent {
    return (this.compressed ??= new GzippedEvent(this.frame.subarray(this.start + PREFIX.length)));
  }

  /** The frame for a WebSocket that has agreed to permessage-deflate, by RFC 7692. */
  deflatedFrame(): Promise<Buffer> {
    return (this.deflated ??= deflatedFrame(this.frame.subarray(this.start)));
  }
}

async function deflatedFrame(text: Buffer): Promise<Buffer> {
  const flushed = await promisify(deflateRaw)(text, { finishFlush: constants.Z_SYNC_FLUSH });
  // A flush always ends in the same four bytes, which the receiver puts back.
  const body = flushed.subarray(0, -4);
  const frame = emptyFrame('deflatedText', body.length);
  body.copy(frame, frame.length - body.length);
  return frame;
}

/** The gzip of `[event, message]`. It is its own object so that a slow reader does not keep the original in memory. */
export class GzippedEvent {
  /** How much memory it takes at present. */
  bytes: number;
  readonly body: Promise<Buffer<ArrayBuffer>>;

  constructor(json: Buffer) {
    this.bytes = json.length;
    this.body = promisify(gzip)(json).then((body) => {
      this.bytes = body.length;
      return body;
    });
  }
}
