import type { Credentials } from '@offcuff/client';
import type { Attempt, Refusal } from '@offcuff/rules';
import { api } from './server';

/** Checks a file's size before it is read, so that a huge one never fills the browser's memory. */
export function tooLarge(
  file: Blob,
  what: string,
  { megabytes }: { megabytes: number },
): Refusal | undefined {
  return file.size > megabytes * 1e6
    ? { code: 'limit', message: `${what} can be at most ${megabytes} MB. Choose a smaller file.` }
    : undefined;
}

/** A downloaded file stays in memory this long, because a browser may first ask where to save it. */
const KEPT = 10 * 60_000;

/** Saves what a route under the table answers. A plain link could not send the token. */
export async function download(credentials: Credentials, route: string): Promise<Attempt<File>> {
  const fetched = await api.file(credentials, route);
  if (fetched.value) saveFile(fetched.value);
  return fetched;
}

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
}
