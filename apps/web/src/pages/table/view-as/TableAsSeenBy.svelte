<script lang="ts">
  import { viewAs } from '@offcuff/client';
  import { onDestroy, untrack } from 'svelte';
  import { api } from '../../../browser/server';
  import { firstAnswer } from '../../../state/connect';
  import { Table } from '../../../state/table.svelte';
  import TableRoot from '../TableRoot.svelte';

  /** Resolves once the other view has arrived or been refused. Aborting `leaving` hangs up. */
  async function connectAs(gm: Table, seatId: string | null, leaving: AbortSignal): Promise<Table> {
    const client = viewAs(gm.client, (before) => api.viewAs(gm.credentials, seatId, before));
    leaving.addEventListener('abort', () => client.close());
    await firstAnswer(client);
    return new Table(client, gm.credentials, gm.listing, gm.game, true);
  }

  const { gm, seatId }: { gm: Table; seatId: string | null } = $props();
  const leaving = new AbortController();
  const connecting = untrack(() => connectAs(gm, seatId, leaving.signal));

  onDestroy(() => leaving.abort());
</script>

{#await connecting}
  <p class="muted" role="status">Fetching their view…</p>
{:then table}
  {#if table.dismissal}<p role="alert">{table.dismissal.message}</p>{:else}<TableRoot {table} />{/if}
{/await}

<style>
  p {
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
</style>
