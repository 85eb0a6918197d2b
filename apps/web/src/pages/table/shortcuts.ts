import { tick } from 'svelte';
import { preferences } from '../../browser/preferences.svelte';
import type { Tab } from '../../state/ui-state.svelte';
import { openPeople, openSearch } from '../../features/dialogs';
import { toggleJournal } from '../../features/journal/open';
import type { Table } from '../../state/table.svelte';

function focusIn(tab: Tab, selector: string): (table: Table) => void {
  return (table) => {
    table.ui.show(tab);
    void tick().then(() => document.querySelector<HTMLElement>(selector)?.focus());
  };
}

const SHORTCUTS: Record<string, { does: string; run: (table: Table) => void }> = {
  '/': { does: 'Go to the chat box', run: focusIn('log', '[data-chat-box]') },
  c: { does: 'Go to your character', run: focusIn('party', '[data-sheet] button:enabled') },
  a: { does: 'Go to what is waiting on you', run: focusIn('stage', '[data-forms] button.primary') },
  f: { does: 'Search', run: openSearch },
  j: { does: 'Open or close the journal', run: toggleJournal },
  p: { does: 'See who is here', run: openPeople },
  '?': { does: 'Show these shortcuts', run: openShortcuts },
};

export function openShortcuts({ ui }: Table): void {
  const keys = Object.entries(SHORTCUTS).map(([key, { does }]) => [key, does]);
  void ui.open(import('./ShortcutsDialog.svelte'), { keys });
}

export function onShortcut(table: Table, event: KeyboardEvent): void {
  if (event.key === 'k' && (event.ctrlKey || event.metaKey) && !event.defaultPrevented) {
    event.preventDefault();
    // It would take the place of an open dialog, and of whatever is half done there.
    if (!table.ui.dialog) openSearch(table);
  }
  const busy =
    event.target instanceof Element && event.target.closest('input, textarea, select, dialog, [role=menu]');
  const shortcut = SHORTCUTS[event.key];
  if (!shortcut || !preferences.shortcuts || busy || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  shortcut.run(table);
}
