<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import type ReadingView from './Reading.svelte';

  const {
    formulas,
    speaker,
    inline = false,
  }: { formulas: string[]; speaker?: Character | undefined; inline?: boolean } = $props();
  let Reading = $state<typeof ReadingView>();

  /** It is fetched after the table is on screen. */
  async function load(): Promise<void> {
    try {
      Reading = (await import('./Reading.svelte')).default;
    } catch {
      // Formulas can still be rolled.
    }
  }

  void load();
</script>

{#if Reading && formulas.length > 0}
  <div class={['stack tight', { several: formulas.length > 1 }]}>
    {#each formulas as formula, index (index)}<Reading
        {formula}
        {speaker}
        {inline}
        chart={formulas.length === 1}
      />{/each}
  </div>
{/if}

<style>
  .several {
    max-height: 8rem;
    overflow-y: auto;
  }
</style>
