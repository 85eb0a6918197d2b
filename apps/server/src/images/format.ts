import { open } from 'node:fs/promises';
import { refuse } from '@offcuff/rules';

const HEAD_BYTES = 1024;

const SIGNATURES: readonly (readonly [string, RegExp])[] = [
  ['PNG', /^\x89PNG\r\n/],
  ['JPEG', /^\xff\xd8\xff/],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['GIF', /^GIF8[79]a/],
  // Some encoders name AVIF only among the compatible brands.
  ['AVIF', /^.{4}ftyp(?:.{4}){0,8}avi[fs]/s],
  ['TIFF', /^(?:II[*+]\0|MM\0[*+])/],
];

/** Only to tell someone what they sent. */
const OTHERS: readonly (readonly [string, RegExp])[] = [
  ['an SVG drawing', /<svg[\s>]/i],
  ['a HEIC photo', /^.{4}ftyp(?:hei|mif1)/s],
  ['a PDF', /^%PDF/],
  ['a zip archive', /^PK\cC\cD/],
];

export const PICTURES = 'a PNG, JPEG, WebP, GIF, AVIF or TIFF picture';

/** As much of a file as it takes to tell what it is. */
export async function headOf(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

function among(kinds: typeof SIGNATURES, head: Buffer): string | undefined {
  const text = head.toString('latin1');
  return kinds.find(([, signature]) => signature.test(text))?.[0];
}

export function formatOf(head: Buffer): string | undefined {
  return among(SIGNATURES, head);
}

/** Judged by the first bytes, never the name, so that no other decoder ever sees an upload. */
export function requireFormat(head: Buffer, wanted = PICTURES): string {
  if (head.length === 0) refuse(`That file is empty. Choose ${wanted}.`, 'invalid');
  const format = formatOf(head);
  if (format) return format;
  const other = among(OTHERS, head);
  return refuse(
    other
      ? `That is ${other}. Save it as ${PICTURES}, and try again.`
      : `That file is not ${wanted}, whatever its name says. Choose one that is.`,
    'invalid',
  );
}
