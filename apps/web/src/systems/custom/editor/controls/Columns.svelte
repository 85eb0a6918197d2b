<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `least` is the narrowest that a column may be. */
  const { least = '5rem', children }: { least?: string; children: Snippet } = $props();
</script>

<div style:--least={least}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--least), 1fr));
    align-items: start;
    gap: var(--space-2);
  }
</style>
