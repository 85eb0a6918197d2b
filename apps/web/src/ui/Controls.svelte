<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../state/context';

  const { children }: { children: Snippet } = $props();
  const { isViewAs } = useTable();
</script>

<!-- While the GM views the table as someone else, these controls can be read and scrolled but not used. -->
{#if isViewAs}<fieldset disabled>{@render children()}</fieldset>{:else}{@render children()}{/if}

<style>
  fieldset {
    display: contents;
  }

  fieldset :global(button) {
    opacity: 0.8;
  }
</style>
