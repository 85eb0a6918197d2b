import type { Credentials } from '@offcuff/client';
import type { Attempt } from '@offcuff/rules';
import { api } from './server';

/** Long enough for a browser that asks where to save. */
const KEPT = 10 * 60_000;

/** Saves what a route under the table answers. A plain link could not send the token. */
export async function download(credentials: Credentials, route: string): Promise<Attempt<File>> {
  const fetched = await api.file(credentials, route);
  if (fetched.refusal) return fetched;
  const href = URL.createObjectURL(fetched.value);
  Object.assign(document.createElement('a'), { href, download: fetched.value.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
  return fetched;
}
