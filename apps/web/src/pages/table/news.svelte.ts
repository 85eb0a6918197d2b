import { untrack } from 'svelte';
import { recall, remember } from '../../browser/storage';
import type { Table } from '../../state/table.svelte';
import type { Tab } from '../../state/ui-state.svelte';

const MESSAGES = 'has new messages';
const SOMETHING = 'has something new';

/** For a component: what has happened in each panel since it was last in view, in words. */
export function watchNews(table: Table): Record<Tab, string> {
  const { ui, client } = table;
  const news = $state({ party: '', stage: '', log: '' });
  const fighting = $derived(table.game.tokens.toAct(table).length > 0);
  const cards = $derived(table.all('card').filter((card) => card.pinned ?? card.sceneId === table.scene?.id));
  const onStage = $derived(cards.length + table.all('token').length + Number(fighting));
  const sceneId = $derived(table.record.shownSceneId);
  const sceneKey = `seen-scene:${table.credentials.tableId}`;
  let seen = untrack(() => ({ sceneId: recall<string | null>(sceneKey, null), onStage }));

  $effect(() =>
    client.on('entry', ({ kind }) => {
      if (kind === 'chat') news.log = MESSAGES;
      if (kind === 'session') news.stage = SOMETHING;
    }),
  );
  $effect(() =>
    client.on('signal', ({ kind }) => (kind === 'view' || kind === 'ping') && (news.stage = SOMETHING)),
  );
  $effect(() => {
    if ((sceneId !== null && sceneId !== seen.sceneId) || onStage > seen.onStage) news.stage = SOMETHING;
    seen = { sceneId, onStage };
  });
  $effect(() => {
    if (ui.unread) news.log = MESSAGES;
  });
  $effect(() => {
    if (ui.isInView('log')) news.log &&= '';
    if (!ui.isInView('stage')) return;
    news.stage &&= '';
    remember(sceneKey, sceneId);
  });
  return news;
}
