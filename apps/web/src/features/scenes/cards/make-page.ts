import type { Card } from '@offcuff/table';
import { api } from '../../../browser/server';
import type { Table } from '../../../state/table.svelte';
import { openPage } from '../../journal/open';

/** Makes a page of a card, and opens it. */
export async function makePage(table: Table, { id: cardId, title }: Card): Promise<void> {
  const { refusal } = await table.send({ type: 'page.fromCard', cardId });
  table.ui.problem = refusal?.message ?? '';
  if (refusal) return;
  const made = (await api.pages(table.credentials)).value?.pages.findLast((page) => page.title === title);
  if (made) openPage(table, made.id);
}
