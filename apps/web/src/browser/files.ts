import { UNREACHABLE, type Credentials } from '@offcuff/client';
import type { Attempt, Refusal } from '@offcuff/rules';
import { api } from './server';

const PROXY_LIMIT: Refusal = {
  code: 'limit',
  message: 'That file is larger than this server accepts. Choose a smaller one.',
};

/** Posts a file to a route under /api/tables. It uses XMLHttpRequest because fetch reports no progress. */
export function postFile<Answer>(
  route: string,
  file: Blob,
  onprogress: (fraction: number) => void,
  { token, fields = {} }: { token?: string; fields?: Record<string, string> },
): Promise<Attempt<Answer>> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open('POST', api.resolve(`api/tables/${route}`));
    if (token) request.setRequestHeader('authorization', `Bearer ${token}`);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }): void => onprogress(loaded / (total || 1));
    request.onloadend = (): void => {
      const answer = request.response as (Answer & { error?: Refusal }) | null;
      if (answer && request.status === 201) resolve({ value: answer });
      else resolve({ refusal: answer?.error ?? (request.status === 413 ? PROXY_LIMIT : UNREACHABLE) });
    };
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.append(name, value);
    form.append('file', file);
    request.send(form);
  });
}

export function upload<Answer>(
  { tableId, token }: Credentials,
  route: string,
  file: Blob,
  onprogress: (fraction: number) => void,
): Promise<Attempt<Answer>> {
  return postFile(`${tableId}/${route}`, file, onprogress, { token });
}

/** Checks a file's size before it is sent, so that nobody waits through an upload that will be refused. */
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
  if (fetched.refusal) return fetched;
  const href = URL.createObjectURL(fetched.value);
  Object.assign(document.createElement('a'), { href, download: fetched.value.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
  return fetched;
}
