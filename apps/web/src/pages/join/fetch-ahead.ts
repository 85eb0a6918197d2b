import type { Attempt } from '@offcuff/rules';
import type { Preview } from '@offcuff/table';
import { gameListing } from '../../systems';

/**
 * Fetches the next screens while the name is typed. They go in the order of need, a few files at a time, so that on
 * a slow link the request to join finds a free connection. The fonts come last, as text can be read without them.
 */
export async function fetchAhead(previewing: Promise<Attempt<Preview>>): Promise<void> {
  const root = document.documentElement;
  root.toggleAttribute('data-plain-fonts', true);
  try {
    const socket = import('../../state/socket-ahead');
    const screens = Promise.all([import('../table/TablePage.svelte'), import('../table/TableRoot.svelte')]);
    const [{ value: preview }] = await Promise.all([previewing, socket]);
    const [game] = await Promise.all([preview && gameListing(preview.system)?.load(), screens]);
    if (preview?.to === 'play')
      await Promise.all([game?.builder(), import('../../features/characters/builder/BuilderDialog.svelte')]);
  } catch {
    // The screen that is missing says so when it is opened.
  } finally {
    root.removeAttribute('data-plain-fonts');
  }
}

/** Opens the table's socket while the request to join is under way. */
export function connectAhead(): void {
  import('../../state/socket-ahead').then(
    ({ openSocketAhead }) => openSocketAhead(),
    // The table says so when it is opened.
    () => undefined,
  );
}
