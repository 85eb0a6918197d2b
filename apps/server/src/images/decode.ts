import { LIMITS, figure, refuse } from '@offcuff/rules';
import type { default as sharpModule, Sharp, ResizeOptions } from 'sharp';
import { headOf, requireFormat } from './format';
import type { UploadLimit } from './upload';

export interface ImageSize {
  width: number;
  height: number;
}

export interface ImageLimit extends UploadLimit {
  megapixels: number;
}

export interface OpenImage extends ImageSize {
  /** Decodes the first frame, upright and with no metadata, into whatever `output` makes of it. */
  render<Result>(output: (image: Sharp) => Promise<Result>): Promise<Result>;
}

/** It is loaded on first use, so that a server on which this native module fails can still host a game. */
export async function loadSharp(): Promise<typeof sharpModule> {
  const { default: sharp } = await import('sharp');
  // No upload is read twice, and the cache would hold on to its pixels and keep its file open.
  sharp.cache(false);
  return sharp;
}

/** Checks an image's format and size from its header, before any pixel is decoded. */
export async function openImage(path: string, { what, megapixels }: ImageLimit): Promise<OpenImage> {
  const format = requireFormat(await headOf(path));
  const damaged = (error: unknown): never => {
    // A full disk is the server's fault, not the file's.
    if (error instanceof Error && /no space left|unable to (open for )?write/i.test(error.message))
      throw error;
    return refuse(
      `That ${format} file is damaged or cut short. Save or download it again, and try that copy.`,
      'invalid',
    );
  };
  const sharp = await loadSharp();
  // The size is checked below, to be refused in our own words. The default `failOn` also fails on
  // the harmless flaws that many cameras write.
  const image = sharp(path, { limitInputPixels: false, autoOrient: true, failOn: 'error' });

  const { width, height } = (await image.metadata().catch(damaged)).autoOrient;
  const tooLarge = (most: string): never =>
    refuse(
      `${what} can be at most ${most}, and that is ${figure(width)} by ${figure(height)} pixels. Scale it down.`,
      'limit',
    );
  if (width * height > megapixels * 1e6) tooLarge(`${megapixels} megapixels`);
  // Memory goes by the length of a row, and a long thin picture would make tiles by the thousand.
  if (Math.max(width, height) > LIMITS.imageSide) tooLarge(`${figure(LIMITS.imageSide)} pixels a side`);

  return { width, height, render: (output) => output(image).catch(damaged) };
}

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
