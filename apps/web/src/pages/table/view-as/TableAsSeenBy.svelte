<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Room from '../TableRoot.svelte';
  import type { Table } from '../../../state/table.svelte';
  import { borrow } from './connect-as';

  const { gm, seatId }: { gm: Table; seatId: string | null } = $props();
  const leaving = new AbortController();
  const borrowing = untrack(() => borrow(gm, seatId, leaving.signal));

  onDestroy(() => leaving.abort());
</script>

{#await borrowing}
  <p class="muted" role="status">Fetching their view…</p>
{:then table}
  {#if table.dismissal}<p role="alert">{table.dismissal.message}</p>{:else}<Room {table} />{/if}
{/await}

<style>
  p {
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
</style>
