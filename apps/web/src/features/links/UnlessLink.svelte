<script lang="ts">
  import { linksIn } from '@offcuff/table';
  import type { Snippet } from 'svelte';
  import { useTable } from '../../state/context';
  import { useTargets } from './targets.svelte';

  /** Shows its children unless what is in some double brackets names something that a link can lead to. */
  const { inside, children }: { inside: string; children: Snippet } = $props();
  const targets = useTargets(useTable());
  const isLink = $derived(linksIn(`[[${inside}]]`).some(({ target }) => targets.find(target)));
</script>

{#if !isLink}{@render children()}{/if}
