import type { Table } from './table.svelte';

export function openInvites({ desk }: Table): void {
  void desk.open(import('../seats/InviteDialog.svelte'), {});
}

export function openPeople({ desk }: Table): void {
  void desk.open(import('../seats/PeopleDialog.svelte'), {});
}

export function openRules({ desk }: Table): void {
  void desk.open(import('../reference/RulesDialog.svelte'), {});
}

export function openLuck({ desk }: Table): void {
  void desk.open(import('../dice/luck/LuckDialog.svelte'), {});
}

export function openSearch({ desk }: Table): void {
  void desk.open(import('../chronicle/SearchDialog.svelte'), {});
}

export function openRecap({ desk }: Table): void {
  void desk.open(import('../chronicle/RecapDialog.svelte'), {});
}
