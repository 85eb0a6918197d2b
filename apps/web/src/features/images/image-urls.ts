import type { Credentials } from '@offcuff/client';
import { api } from '../../browser/server';

/** By seat, so that one seat in this browser is never shown what another fetched. */
const caches = new WeakMap<Credentials, Map<string, Promise<string | undefined>>>();

/** An address for an `<img>`, which cannot send the token itself. Nothing, if it cannot be fetched just now. */
export function imageUrl(credentials: Credentials, imageId: string): Promise<string | undefined> {
  const cache = caches.get(credentials) ?? new Map<string, Promise<string | undefined>>();
  caches.set(credentials, cache);
  const url =
    cache.get(imageId) ??
    api.image(credentials, imageId).then(({ value: blob }) => {
      if (!blob) cache.delete(imageId);
      return blob && URL.createObjectURL(blob);
    });
  cache.set(imageId, url);
  return url;
}
