import type { Table } from '../table/table.svelte';

export function openSearch({ desk }: Table): void {
  void desk.open(import('./SearchDialog.svelte'), {});
}

export function openRecap({ desk }: Table): void {
  void desk.open(import('./RecapDialog.svelte'), {});
}
