import { LIMITS } from '@offcuff/rules';
import type { ResizeOptions } from 'sharp';
import { openImage, type ImageLimit } from './decode';

/** A kind of upload that is kept as one WebP. */
export interface PictureKind extends ImageLimit {
  resize: ResizeOptions;
}

export const PORTRAIT: PictureKind = {
  what: 'A portrait',
  ...LIMITS.portrait,
  resize: { width: 384, height: 384, position: 'attention' },
};

export const PICTURE: PictureKind = {
  what: 'A picture',
  ...LIMITS.image,
  resize: { width: 2048, height: 2048, fit: 'inside', withoutEnlargement: true },
};

export async function encodePicture(path: string, kind: PictureKind): Promise<Buffer> {
  const source = await openImage(path, kind);
  return source.render((image) => image.resize(kind.resize).webp({ quality: 85 }).toBuffer());
}
