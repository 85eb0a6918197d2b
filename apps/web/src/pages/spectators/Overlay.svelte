<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import Entry from '../../features/log/Entry.svelte';
  import { isRoll } from '../../features/log/entry-views';
  import { provideTable } from '../../state/context';
  import type { Table } from '../../state/table.svelte';
  import { readOverlayOptions } from '../../features/spectators/overlay-options';

  const MOST = 4;
  const FADE = 600;

  const props: { table: Table; query: URLSearchParams } = $props();
  const { table, query } = untrack(() => ({ ...props }));
  provideTable(table);
  const { size, corner, seconds } = readOverlayOptions(query);
  /** The GM's preview keeps the last roll up, so that there is something to place. */
  const preview = query.has('preview');

  let arrived = $state.raw<EntryHeader[]>([]);
  const shown = $derived(
    preview
      ? table.entries.filter((entry) => isRoll(entry)).slice(-1)
      : arrived.map((entry) => table.current(entry)),
  );

  function show(entry: EntryHeader): void {
    if (!isRoll(entry)) return;
    // When a blind roll is revealed, it replaces its placeholder.
    arrived = [...arrived.filter(({ id }) => id !== entry.id), entry].slice(-MOST);
    setTimeout(() => (arrived = arrived.filter((one) => one !== entry)), seconds * 1_000 + FADE);
  }

  $effect(() => table.client.on('entry', show));
  $effect(() => table.client.on('revealed', show));
  $effect(() => {
    const { style } = document.documentElement;
    style.fontSize = `${size * 0.024}vh`;
    return () => style.removeProperty('font-size');
  });
</script>

<svelte:head><title>Overlay for {table.record.name} · Offcuff</title></svelte:head>

<main
  class={['lamplit stack', ...corner.split('-')]}
  aria-label="Rolls"
  style:--accent={table.listing.accent}
>
  {#if !preview}<h1 class="unseen">Rolls at {table.record.name}</h1>{/if}
  {#each shown.toReversed() as entry (`${entry.id} ${entry.kind}`)}
    <div class={{ fading: !preview }} style:animation-delay="{seconds}s" style:animation-duration="{FADE}ms">
      <Entry {entry} />
    </div>
  {:else}
    {#if preview}<p class="card">Each public roll will show here.</p>{/if}
  {/each}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    /* The newest is nearest the corner. One that does not fit wraps, far out of sight. */
    flex-flow: column-reverse wrap;
    align-content: start;
    column-gap: 100vw;
    padding: var(--space-5);
    overflow: hidden;
    color: var(--ink);

    pointer-events: none;
    --target: 1.5rem;
  }

  .top {
    flex-direction: column;
  }

  .right {
    flex-wrap: wrap-reverse;
    align-content: flex-start;
  }

  div :global([data-kind='chat']) {
    padding-block: var(--space-2);
  }

  div {
    width: min(23rem, 100%);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
  }

  div :global(time) {
    display: none;
  }

  .fading {
    animation: fade forwards;
  }

  @keyframes fade {
    to {
      opacity: 0;
    }
  }
</style>
