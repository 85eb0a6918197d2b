import { api } from './server';

const LOOK_AGAIN = 2_000;

/** Each build's entry script has a name of its own. */
function buildOf(page: Document): string | null | undefined {
  return page.querySelector('script[type=module]')?.getAttribute('src');
}

function isInUse(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>('textarea, input:not([type]), input[type=text]');
  return (
    [...fields].some(({ value, readOnly }) => value !== '' && !readOnly) ||
    document.querySelector('dialog[open]') !== null
  );
}

/** Reloads the page if the server has a newer build, once nobody is typing. Unsent commands survive in local storage. */
export async function reloadIfUpgraded(): Promise<void> {
  const response = await fetch(api.url, { cache: 'no-cache' }).catch(() => undefined);
  const html = response?.ok ? await response.text().catch(() => '') : '';
  const served = /<script type="module"[^>]* src="([^"]+)"/.exec(html)?.[1];
  if (served === undefined || served === buildOf(document)) return;
  while (isInUse()) await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN));
  location.reload();
}
