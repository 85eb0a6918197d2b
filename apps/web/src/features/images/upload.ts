import type { Credentials } from '@offcuff/client';
import { LIMITS, type Attempt } from '@offcuff/rules';
import { tooLarge, upload } from '../../browser/files';

export const IMAGE_TYPES = 'image/png, image/jpeg, image/webp, image/gif, image/avif, image/tiff';

export async function uploadImage(
  credentials: Credentials,
  what: 'portrait' | 'picture',
  file: Blob,
  onprogress: (fraction: number) => void,
): Promise<Attempt<{ imageId: string }>> {
  const refusal = tooLarge(file, `A ${what}`, what === 'portrait' ? LIMITS.portrait : LIMITS.image);
  return refusal ? { refusal } : upload(credentials, `${what}s`, file, onprogress);
}
