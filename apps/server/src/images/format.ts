import { refuse } from '@offcuff/rules';

const SIGNATURES: readonly (readonly [string, RegExp])[] = [
  ['PNG', /^\x89PNG\r\n/],
  ['JPEG', /^\xff\xd8\xff/],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['GIF', /^GIF8[79]a/],
];

/** Only to tell someone what they sent. */
const OTHERS: readonly (readonly [string, RegExp])[] = [
  ['an SVG drawing', /<svg[\s>]/i],
  ['a HEIC photo', /^.{4}ftyp(?:hei|mif1)/s],
  ['an AVIF picture', /^.{4}ftypavi/s],
  ['a PDF', /^%PDF/],
];

/** Judged by the first bytes, never the name, so that no other decoder ever sees an upload. */
export function requireFormat(file: Buffer): string {
  if (file.length === 0) refuse('That file is empty. Choose a PNG, JPEG, WebP or GIF picture.', 'invalid');
  const head = file.toString('latin1', 0, 1024);
  const among = (kinds: typeof SIGNATURES): string | undefined =>
    kinds.find(([, signature]) => signature.test(head))?.[0];
  const format = among(SIGNATURES);
  if (format) return format;
  const other = among(OTHERS);
  return refuse(
    other
      ? `That is ${other}. Save it as a PNG, JPEG, WebP or GIF picture, and try again.`
      : 'That file is not a PNG, JPEG, WebP or GIF picture, whatever its name says. Choose one that is.',
    'invalid',
  );
}
