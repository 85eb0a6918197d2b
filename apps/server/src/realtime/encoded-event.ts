const TEXT_FRAME = 0x81;
const LENGTH_FOLLOWS = { short: 126, long: 127 };

/** One socket.io event, encoded once for everyone who gets it. */
export class EncodedEvent {
  /** As engine.io carries it. */
  readonly packet: string;
  /** As a WebSocket does, by RFC 6455. */
  readonly frame: Buffer;

  constructor(event: string, message: unknown) {
    this.packet = `2${JSON.stringify([event, message])}`;
    const text = `4${this.packet}`;
    const length = Buffer.byteLength(text);
    const header = length < LENGTH_FOLLOWS.short ? 2 : length < 2 ** 16 ? 4 : 10;
    this.frame = Buffer.allocUnsafe(header + length);
    this.frame[0] = TEXT_FRAME;
    this.frame[1] = header === 2 ? length : header === 4 ? LENGTH_FOLLOWS.short : LENGTH_FOLLOWS.long;
    if (header === 4) this.frame.writeUInt16BE(length, 2);
    if (header === 10) this.frame.writeBigUInt64BE(BigInt(length), 2);
    this.frame.write(text, header);
  }
}
