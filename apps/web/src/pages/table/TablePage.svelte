<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { TableRoute } from '../../browser/routes';
  import Notice from '../../ui/Notice.svelte';
  import Dismissed from './Dismissed.svelte';
  import { savedSeats } from '../../features/seats/saved-seats';
  import { connectToTable } from '../../state/connect';
  import { onDemand } from '../../ui/on-demand';

  const SeatRequests = onDemand(() => import('../../features/seats/SeatRequests.svelte'));

  const { route }: { route: TableRoute } = $props();
  const wasGm = savedSeats().some(({ seatId, gm }) => gm && 'seatId' in route && seatId === route.seatId);
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());
  let tries = $state(0);
  let delay = $state('If the server is down, this page will open when it is back.');
</script>

{#key tries}
  <!-- The screens are fetched while the socket opens. -->
  {#await Promise.all( [connectToTable(route, leaving.signal, (reason) => (delay = reason)), import('./TableRoot.svelte')] )}
    {#if route.page !== 'overlay'}
      <main class="muted">
        <p role="status">Finding the table… {delay}</p>
      </main>
    {/if}
  {:then [{ value: table, refusal }, { default: TableRoot }]}
    {const dismissal = $derived(refusal ?? table.dismissal)}
    {#if dismissal}
      <Dismissed {dismissal} {route} {wasGm} onretry={() => tries++} />
    {:else if table && route.page === 'overlay'}
      {#await import('../spectators/Overlay.svelte') then { default: Overlay }}<Overlay
          {table}
          query={route.query}
        />{/await}
    {:else if table?.isGm && table.ui.viewingAs}
      {#await import('./view-as/ViewAs.svelte') then { default: ViewAs }}
        <ViewAs gm={table} />
      {:catch}
        <Notice title="That view did not load" retry>Check your connection and try again.</Notice>
      {/await}
    {:else if table}
      <svelte:boundary onerror={(error: unknown) => reportError(error)}>
        <TableRoot {table} />
        {#snippet failed()}
          <Notice title="This table cannot be shown" retry>
            Something at it could not be drawn. If it was imported, its archive may have been altered.
          </Notice>
        {/snippet}
      </svelte:boundary>
    {/if}
    {#if !dismissal && table?.all('seatRequest').length}
      <SeatRequests {table} />
    {/if}
  {:catch}
    <Notice title="The table did not load" retry>Check your connection and try again.</Notice>
  {/await}
{/key}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
    padding: var(--space-5);
    animation: appear 0.3s 0.8s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
