import type { Character } from '@offcuff/rules';
import type { CharacterBuilder } from '../../systems/view';
import type { Table } from '../../state/table.svelte';

async function withBuilder(table: Table, open: (builder: CharacterBuilder) => Promise<void>): Promise<void> {
  const builder = await table.ui.load(table.game.builder());
  if (builder) await open(builder);
}

export function openBuilder(table: Table, draft?: Character): Promise<void> {
  return withBuilder(table, (builder) =>
    table.ui.open(import('./builder/BuilderDialog.svelte'), { builder, draft }),
  );
}

export function openSheet(table: Table, characterId: string): Promise<void> {
  return withBuilder(table, (builder) =>
    table.ui.open(import('./sheet/SheetDialog.svelte'), { builder, characterId }),
  );
}

export function openFoes(table: Table): Promise<void> {
  return withBuilder(table, (builder) => table.ui.open(import('./builder/FoeDialog.svelte'), { builder }));
}
