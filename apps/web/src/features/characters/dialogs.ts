import type { Character } from '@offcuff/rules';
import type { Workshop } from '../../systems/view';
import type { Table } from '../../state/table.svelte';

async function withWorkshop(table: Table, open: (workshop: Workshop) => Promise<void>): Promise<void> {
  const workshop = await table.desk.load(table.game.workshop());
  if (workshop) await open(workshop);
}

export function openBuilder(table: Table, draft?: Character): Promise<void> {
  return withWorkshop(table, (workshop) =>
    table.desk.open(import('./builder/BuilderDialog.svelte'), { workshop, draft }),
  );
}

export function openSheet(table: Table, characterId: string): Promise<void> {
  return withWorkshop(table, (workshop) =>
    table.desk.open(import('./sheet/SheetDialog.svelte'), { workshop, characterId }),
  );
}

export function openFoes(table: Table): Promise<void> {
  return withWorkshop(table, (workshop) =>
    table.desk.open(import('./builder/FoeDialog.svelte'), { workshop }),
  );
}
