import { LIMITS, figure, refuse } from '@offcuff/rules';

/** No encoding takes more than four bytes for a character. */
export const MOST_BYTES = LIMITS.randomTable.source * 4;

export function refuseAsTooLong(): never {
  refuse(`At most ${figure(LIMITS.randomTable.source)} characters can be read at once.`, 'limit');
}

function utf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, it shows in the zero half of each Latin letter.
  const start = bytes.subarray(0, 200);
  const zeros = (half: number): number => start.filter((byte, at) => byte === 0 && at % 2 === half).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 ? 'utf-16be' : undefined;
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Excel on Windows writes for a plain "CSV".
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function decodeFile(bytes: Uint8Array): string {
  const text = textOf(bytes.subarray(0, MOST_BYTES));
  // Workbooks, PDFs and pictures.
  if (text.includes('\0') || text.startsWith('%PDF'))
    refuse('That is not a text file. Save it as CSV, or copy its cells and paste them here.', 'invalid');
  if (bytes.length > MOST_BYTES || text.length > LIMITS.randomTable.source) refuseAsTooLong();
  if (!text.trim()) refuse('That file is empty.', 'invalid');
  return text;
}
