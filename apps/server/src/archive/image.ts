import { createHash } from 'node:crypto';
import { loadSharp } from '../images/decode';
import { formatOf } from '../images/format';
import type { NewAsset } from '../store/store';
import { imagePath, damaged } from './layout';

/** Four times the largest that an upload is stored at. */
const MOST_PIXELS = 4096 ** 2;
const SIGNATURE_BYTES = 12;

async function decodesAsOneFrame(data: Buffer): Promise<boolean> {
  const sharp = await loadSharp();
  try {
    const image = sharp(data, { limitInputPixels: MOST_PIXELS });
    if (((await image.metadata()).pages ?? 1) > 1) return false;
    // The header of a truncated file looks fine, so decode every pixel.
    await image.resize(8, 8).raw().toBuffer();
    return true;
  } catch {
    return false;
  }
}

/** An imported image cannot be encoded afresh, because records name it by its hash. It is checked instead. */
export async function checkedImage(id: string, data: Buffer): Promise<NewAsset> {
  if (createHash('sha256').update(data).digest('hex') !== id)
    damaged(`${imagePath(id)} is not the image that its name is the hash of.`);
  if (formatOf(data.subarray(0, SIGNATURE_BYTES)) !== 'WebP' || !(await decodesAsOneFrame(data)))
    damaged(`${imagePath(id)} is not a WebP picture that Offcuff could have made.`);
  return { id, mediaType: 'image/webp', data };
}
