import type { Table } from '../../state/table.svelte';

export function openInvites({ desk }: Table): void {
  void desk.open(import('../../features/seats/InviteDialog.svelte'), {});
}

export function openPeople({ desk }: Table): void {
  void desk.open(import('../../features/seats/PeopleDialog.svelte'), {});
}

export function openRules({ desk }: Table): void {
  void desk.open(import('../../features/reference/RulesDialog.svelte'), {});
}

export function openLuck({ desk }: Table): void {
  void desk.open(import('../../features/dice/luck/LuckDialog.svelte'), {});
}

export function openSearch({ desk }: Table): void {
  void desk.open(import('../../features/log/SearchDialog.svelte'), {});
}

export function openRecap({ desk }: Table): void {
  void desk.open(import('../../features/sessions/RecapDialog.svelte'), {});
}
