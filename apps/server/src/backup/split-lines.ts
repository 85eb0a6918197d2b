/** A backup's line, or some of the rows of a line that is a page. */
export type Piece = { text: string } | { into: string; rows: Buffer };

const [NEWLINE, QUOTE, BACKSLASH] = Buffer.from('\n"\\');
const [COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from(',[]{}');
const PAGE_START = /^\{"into":"(\w+)","rows":\[$/;

/** Rows are handed on once there are this many bytes of them. */
const PIECE_BYTES = 1e6;
const LONGEST_TEXT = 1e6;
/** PostgreSQL's limit on a value. */
const LONGEST_ROW = 2 ** 30;

/**
 * Splits a backup into lines, and its pages between their rows, because 0.1.0 wrote pages of hundreds of
 * megabytes. A JSON parser would not do: rows must reach the database byte for byte, and it checks them anyway.
 * Each page's `rows` is a JSON list, and its last piece is the line with its rows left out.
 */
export async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Piece> {
  const held = new Held();
  const nesting = new Nesting();
  let page: { into: string; start: string } | undefined;
  let text = '';

  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length;) {
      const at = nesting.nextBreak(chunk, from, page !== undefined);
      held.add(chunk.subarray(from, at), page ? LONGEST_ROW : LONGEST_TEXT);
      const byte = chunk[at];
      from = at + 1;
      if (byte === undefined) break;

      if (page && byte === COMMA && held.bytes < PIECE_BYTES) {
        held.add(chunk.subarray(at, from), LONGEST_ROW);
      } else if (page) {
        yield { into: page.into, rows: held.take('[', ']') };
        if (byte !== COMMA) [text, page] = [`${page.start}${String.fromCharCode(byte)}`, undefined];
      } else if (byte === NEWLINE) {
        yield { text: text + held.take().toString() };
        text = '';
      } else {
        text += held.take('', '[').toString();
        if (text.length > LONGEST_TEXT) throw new SyntaxError('A line is too long');
        const into = PAGE_START.exec(text)?.[1];
        if (into !== undefined) page = { into, start: text };
      }
    }
  }
  if (text || held.bytes > 0) yield { text: text + held.take().toString() };
}

class Held {
  private parts: Buffer[] = [];
  bytes = 0;

  add(part: Buffer, most: number): void {
    this.parts.push(part);
    this.bytes += part.length;
    if (this.bytes > most) throw new SyntaxError('A line is too long');
  }

  take(before = '', after = ''): Buffer {
    const whole = Buffer.concat([Buffer.from(before), ...this.parts, Buffer.from(after)]);
    [this.parts, this.bytes] = [[], 0];
    return whole;
  }
}

/** How deep in JSON the reading is, carried from one chunk to the next. */
class Nesting {
  private depth = 0;
  private inString = false;
  private escaped = false;

  /** Among rows, where the next one ends. Otherwise where the line ends or a list starts. Or the chunk's length. */
  nextBreak(chunk: Buffer, from: number, amongRows: boolean): number {
    for (let at = from; at < chunk.length; at++) {
      const byte = chunk[at];
      if (this.escaped) this.escaped = false;
      else if (byte === QUOTE) this.inString = !this.inString;
      else if (this.inString) this.escaped = byte === BACKSLASH;
      else if (!amongRows) {
        if (byte === NEWLINE || byte === OPEN_LIST) return at;
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) this.depth++;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (this.depth === 0) return at;
        this.depth--;
      } else if (byte === COMMA && this.depth === 0) return at;
    }
    return chunk.length;
  }
}
