import { LIMITS } from '@offcuff/rules';
import type { ResizeOptions } from 'sharp';
import { openImage, type ImageLimit } from './decode';

/** A kind of upload that is kept as one WebP. */
export interface Still extends ImageLimit {
  resize: ResizeOptions;
}

export const PORTRAIT: Still = {
  what: 'A portrait',
  ...LIMITS.portrait,
  resize: { width: 384, height: 384, position: 'attention' },
};

export const PICTURE: Still = {
  what: 'A picture',
  ...LIMITS.image,
  resize: { width: 2048, height: 2048, fit: 'inside', withoutEnlargement: true },
};

export async function encodeStill(path: string, still: Still): Promise<Buffer> {
  const source = await openImage(path, still);
  return source.render((image) => image.resize(still.resize).webp({ quality: 85 }).toBuffer());
}
