import type { Table } from '../state/table.svelte';
import type { Chosen } from './notes/pack';

export function openInvites({ ui }: Table): void {
  void ui.open(import('./seats/InviteDialog.svelte'), {});
}

export function openPeople({ ui }: Table): void {
  void ui.open(import('./seats/PeopleDialog.svelte'), {});
}

export function openRules({ ui }: Table): void {
  void ui.open(import('./reference/RulesDialog.svelte'), {});
}

export function openLuck({ ui }: Table): void {
  void ui.open(import('./dice/luck/LuckDialog.svelte'), {});
}

export function openSearch({ ui }: Table): void {
  void ui.open(import('./search/SearchEverything.svelte'), {});
}

export function openRecap({ ui }: Table): void {
  void ui.open(import('./sessions/RecapDialog.svelte'), {});
}

export function openScenes({ ui }: Table): void {
  void ui.open(import('./scenes/ScenesDialog.svelte'), {});
}

export function openPictures({ ui }: Table, files: File[] = []): void {
  void ui.open(import('./pictures/PicturesDialog.svelte'), { files });
}

export function openNotesImport({ ui }: Table, notes: Chosen | null = null): void {
  void ui.open(import('./notes/ImportNotesDialog.svelte'), { notes });
}
