<script lang="ts">
  import type { TableEntry } from '@offcuff/table';
  import Die from '../dice/Die.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'random-table' }> } = $props();
  const dice = $derived(entry.thrown.flatMap(({ sides, faces }) => faces.map((face) => ({ sides, face }))));
</script>

<div class="wrap tight">
  {#each dice as { sides, face }, index (index)}<Die {sides} {face} {index} />{/each}
  {#if dice[0]?.face !== entry.total}<strong class="muted">= {entry.total}</strong>{/if}
</div>
<p class={['serif', { muted: entry.result === null }]}>{entry.result ?? `No row has ${entry.total}.`}</p>

<style>
  p {
    font-size: 1.1em;
    line-height: 1.3;
  }
</style>
