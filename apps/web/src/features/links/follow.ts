import type { LinkTarget } from '@offcuff/table';
import { tabbed } from '../../browser/screen';
import type { Table } from '../../state/table.svelte';
import { openPage } from '../journal/open';
import { openCard } from '../scenes/cards/open-card';

/** Opens what a link or a search has found. A scene opens for the GM alone, and is not shown to the table. */
export function follow(table: Table, { id, kind }: Pick<LinkTarget, 'id' | 'kind'>, heading = ''): void {
  const { ui } = table;
  if (kind === 'handout') openCard(table, id);
  else if (kind === 'character')
    void ui.open(import('../characters/sheet/ReadSheetDialog.svelte'), { characterId: id });
  else if (kind === 'random-table')
    void ui.open(import('../random-tables/RandomTablesDialog.svelte'), { firstId: id });
  else {
    ui.dialog = undefined;
    if (kind === 'page') openPage(table, id, heading);
    else {
      if (table.isGm) ui.sceneId = id === table.record.shownSceneId ? undefined : id;
      // On a phone, the journal covers the stage.
      if (tabbed.current) ui.journal = undefined;
      ui.show('stage');
    }
  }
}
