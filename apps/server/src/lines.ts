const NEWLINE = 0x0a;

export class LineTooLong extends Error {}

/**
 * Splits bytes into lines, and never holds more than `longest` bytes of one. `readline` has no such limit. split2
 * has, but it scans the whole line again for each chunk, which takes seconds for a line of 12 MB, and it replaces
 * bytes that are not UTF-8, which an import must refuse.
 */
export async function* linesOf(chunks: AsyncIterable<Buffer>, longest: number): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      held.push(chunk.subarray(start, end));
      heldBytes += end - start;
      if (heldBytes > longest) throw new LineTooLong();
      if (newline < 0) break;
      yield Buffer.concat(held);
      [held, heldBytes, start] = [[], 0, end + 1];
    }
  }
  if (heldBytes > 0) yield Buffer.concat(held);
}
