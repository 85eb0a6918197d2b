<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../state/context';

  const { children }: { children: Snippet } = $props();
  const { isViewAs } = useTable();
</script>

<!-- In a borrowed view these can be read and scrolled, but not worked. -->
{#if isViewAs}<fieldset disabled>{@render children()}</fieldset>{:else}{@render children()}{/if}

<style>
  fieldset {
    display: contents;
  }

  fieldset :global(button) {
    opacity: 0.8;
  }
</style>
