<script lang="ts">
  import Primer from '../home/Primer.svelte';
  import { useTable } from '../table/context';

  const table = useTable();
</script>

<div class="stack">
  <Primer info={table.listing.info} />
  {#if table.isGm}<button onclick={() => table.desk.open(import('../rolls/CallDialog.svelte'), {})}>
      Call for a roll
    </button>{/if}
</div>

<style>
  div {
    padding: var(--space-5);
  }
</style>
