import type { Character } from '@offcuff/rules';
import type { CharacterBuilder } from '../../systems/view';
import type { Table } from '../../state/table.svelte';

/** Fetches a dialog and the game's forms for it side by side. */
async function withBuilder<Dialog>(
  table: Table,
  dialog: Promise<{ default: Dialog }>,
  open: (dialog: Dialog, builder: CharacterBuilder) => Promise<void>,
): Promise<void> {
  const loaded = await table.ui.load(Promise.all([dialog, table.game.builder()]));
  if (loaded) await open(loaded[0].default, loaded[1]);
}

export function openBuilder(table: Table, draft?: Character): Promise<void> {
  return withBuilder(table, import('./builder/BuilderDialog.svelte'), (dialog, builder) =>
    table.ui.open(dialog, { builder, draft }),
  );
}

export function openSheet(table: Table, characterId: string): Promise<void> {
  return withBuilder(table, import('./sheet/SheetDialog.svelte'), (dialog, builder) =>
    table.ui.open(dialog, { builder, characterId }),
  );
}

export function openFoes(table: Table): Promise<void> {
  return withBuilder(table, import('./builder/FoeDialog.svelte'), (dialog, builder) =>
    table.ui.open(dialog, { builder }),
  );
}
