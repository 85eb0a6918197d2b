import { LIMITS, figure, refuse } from '@offcuff/rules';
import { requireFormat } from './format';

const SIDE = 384;

/** A square WebP of the picture's first frame, upright and with no metadata. */
export async function encodePortrait(file: Buffer): Promise<Buffer> {
  const format = requireFormat(file);
  const damaged = (): never =>
    refuse(
      `That ${format} file is damaged or cut short. Save or download it again, and try that copy.`,
      'invalid',
    );
  // Loaded on first use, so that a server on which this native module fails can still host a game.
  const { default: sharp } = await import('sharp');

  // This reads the header alone. The size is checked here, to be refused in our own words.
  const { width, height } = await sharp(file, { limitInputPixels: false }).metadata().catch(damaged);
  const { megapixels } = LIMITS.portrait;
  if (width * height > megapixels * 1e6)
    refuse(
      `A portrait can be at most ${megapixels} megapixels, and that is ${figure(width)} by ${figure(height)} pixels. Scale it down.`,
      'limit',
    );

  // Not the default, which also fails on the harmless flaws that many cameras write.
  return sharp(file, { autoOrient: true, failOn: 'error' })
    .resize(SIDE, SIDE, { position: 'attention' })
    .webp({ quality: 85 })
    .toBuffer()
    .catch(damaged);
}
