<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { recall, remember } from '../../../browser/storage';
  import { useTable } from '../../../state/context';
  import { onDemand } from '../../../ui/on-demand';
  import { handoutsOf } from './handouts';

  const NewHandouts = onDemand(() => import('./NewHandouts.svelte'));

  const table = useTable();
  const key = `handouts:${table.credentials.tableId}:${table.you.seatId ?? ''}`;
  const handouts = $derived(handoutsOf(table));
  const ids = (): string[] => handouts.map(({ id }) => id);
  /** Kept between visits, so that one revealed while a phone slept still opens. On a first visit, none is new. */
  let known = recall(key, ids());
  let stored: string | undefined;
  let waiting = $state.raw<string[]>([]);
  /** The commit that pages have been shown up to. */
  let seen = $state(recall(`${key}:pages`, table.seq));
  const shown = $derived(
    (table.entries as readonly (EntryHeader & { page?: string; opens?: string })[]).findLast(
      ({ page, seq, author }) => page !== undefined && seq > seen && author?.seatId !== table.you.seatId,
    ),
  );

  $effect(() => remember(`${key}:pages`, seen));

  function onread(id: string): void {
    if (id === shown?.opens) seen = shown.seq;
    waiting = waiting.filter((one) => one !== id);
  }

  $effect(() => {
    const now = ids();
    const fresh = handouts.filter(
      (one) => one.type === 'card' && one.authorId !== table.you.seatId && !known.includes(one.id),
    );
    untrack(() => {
      if (String(now) !== stored) remember(key, now);
      [known, stored] = [now, String(now)];
      waiting = [...waiting.filter((id) => now.includes(id)), ...fresh.map(({ id }) => id)];
    });
  });
</script>

{#if waiting.length > 0 || shown}<NewHandouts cardIds={waiting} pageId={shown?.opens} {onread} />{/if}
