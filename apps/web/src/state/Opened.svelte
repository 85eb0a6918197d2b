<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from './context';

  interface Props {
    /** A scene, another record, or a type of record. */
    id: string;
    /** Shown once the server has sent that whole. */
    children: Snippet;
  }

  const { id, children }: Props = $props();
  const table = useTable();
  const wanted = $derived(id);

  $effect(() => table.open(wanted));
</script>

{#if table.isWhole(id)}
  {@render children()}
{:else}
  <p class="muted" role="status">Loading…</p>
{/if}
