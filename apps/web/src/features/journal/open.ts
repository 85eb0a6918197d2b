import type { Table } from '../../state/table.svelte';

/** Opens the journal where it was left, or closes it. */
export function toggleJournal({ ui }: Table): void {
  ui.journal = ui.journal ? undefined : {};
}

/** Opens the journal at a page or a handout, and at one of its headings. */
export function openPage({ ui }: Table, pageId: string, heading = ''): void {
  ui.journal = { pageId, heading };
}

export function hasJournal({ you, settings }: Table): boolean {
  return you.seatId !== null || settings.galleryJournal;
}
