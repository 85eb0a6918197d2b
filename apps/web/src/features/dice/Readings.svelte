<script lang="ts">
  import type ReadingView from './Reading.svelte';

  const { formulas }: { formulas: string[] } = $props();
  let Reading = $state<typeof ReadingView>();
  // Fetched after the table is on screen. If that fails, formulas can still be rolled.
  import('./Reading.svelte').then(
    (loaded) => (Reading = loaded.default),
    () => undefined,
  );
</script>

{#if Reading && formulas.length > 0}
  <div class={['stack tight', { several: formulas.length > 1 }]}>
    {#each formulas as formula, index (index)}<Reading {formula} chart={formulas.length === 1} />{/each}
  </div>
{/if}

<style>
  .several {
    max-height: 8rem;
    overflow-y: auto;
  }
</style>
