<script lang="ts">
  import type { TableEntry } from '@offcuff/table';
  import Die from '../dice/Die.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'random-table' }> } = $props();
  const dice = $derived(
    entry.thrown.flatMap(({ sides, faces, fate }) =>
      faces.map((face) => ({ sides, fate, face: fate ? face - 2 : face })),
    ),
  );
  const within = $derived(
    entry.within?.map((roll) => `${'dice' in roll ? roll.dice : roll.formula}: ${roll.total}`),
  );
</script>

<div class="wrap tight">
  {#each dice as die, index (index)}<Die {...die} {index} />{/each}
  {#if dice.length > 1 || dice[0]?.face !== entry.total}<strong class="muted">= {entry.total}</strong>{/if}
</div>
<p class={['serif', { muted: entry.result === null }]}>{entry.result ?? `No row has ${entry.total}.`}</p>
{#if within}<p class="small muted">Also rolled {within.join(' · ')}</p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .serif {
    font-size: 1.1em;
    line-height: 1.3;
  }
</style>
