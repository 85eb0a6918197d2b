<script lang="ts">
  import Link from './Link.svelte';
  import { splitAtLinks } from './plain-text';

  /** Plain text, in which only links are drawn. */
  const { text }: { text: string } = $props();
</script>

{#each splitAtLinks(text) as piece, index (index)}{#if index % 2 === 1}<Link
      typed={piece}
    />{:else}{piece}{/if}{/each}
