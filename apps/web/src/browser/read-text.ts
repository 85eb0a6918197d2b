/** These are what spreadsheets and editors save. Given more to choose from, the detector often misjudges a short file. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** Reads a file that someone has picked, in whichever encoding it was saved. The detector is large, so it loads on demand. */
export async function readText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  // TextDecoder spells utf-16-le as utf-16le.
  return new TextDecoder(encoding?.replace('16-', '16')).decode(bytes);
}
