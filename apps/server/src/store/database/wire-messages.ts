const LENGTH_BYTES = 4;

/** Cuts what a PostgreSQL client sends into whole messages, and joins the pieces of each only once. */
export class WireMessages {
  private held: Buffer[] = [];
  private heldBytes = 0;
  /** Nothing more can be done until this many bytes are held. */
  private needed = LENGTH_BYTES;
  /** Every message but the first has a type before its length. */
  private typeBytes = 0;

  /** The messages that this chunk completes. */
  add(chunk: Buffer): Buffer[] {
    this.held.push(chunk);
    this.heldBytes += chunk.length;
    if (this.heldBytes < this.needed) return [];

    const messages: Buffer[] = [];
    let rest = Buffer.concat(this.held);
    for (;;) {
      this.needed = this.typeBytes + LENGTH_BYTES;
      if (rest.length < this.needed) break;
      this.needed = this.typeBytes + Math.max(LENGTH_BYTES, rest.readUInt32BE(this.typeBytes));
      if (rest.length < this.needed) break;
      messages.push(rest.subarray(0, this.needed));
      rest = rest.subarray(this.needed);
      this.typeBytes = 1;
    }
    // A copy, so that what is left over does not keep a large message in memory.
    [this.held, this.heldBytes] = [[Buffer.from(rest)], rest.length];
    return messages;
  }
}
