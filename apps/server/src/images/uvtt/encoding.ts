/** How a file is encoded, if it starts as a JSON object does. Windows tools save UTF-16, with a mark. */
export function jsonEncodingOf(head: Buffer): string | undefined {
  const mark = head.toString('hex', 0, 2);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  return /^\s*\{/.test(new TextDecoder(encoding).decode(head)) ? encoding : undefined;
}
