/** These are what spreadsheets and editors save. Given more to choose from, the detector often misjudges a short file. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** The encoding of a file that starts with these bytes, as a label for `TextDecoder`. Nothing, if it is not text. */
export async function encodingOf(bytes: Uint8Array): Promise<string | undefined> {
  // Loaded on first use, because its models take a megabyte.
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  // TextDecoder spells utf-16-le as utf-16le.
  return encoding?.replace('16-', '16');
}
