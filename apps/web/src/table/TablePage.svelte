<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { TableRoute } from '../browser/routes';
  import Notice from '../ui/Notice.svelte';
  import { savedSeats } from '../seats/saved-seats';
  import { dismissalAdvice } from './dismissal';
  import Room from './Room.svelte';
  import { sitDown } from './sit-down';

  const { route }: { route: TableRoute } = $props();
  const wasGm = savedSeats().some(({ seatId, gm }) => gm && 'seatId' in route && seatId === route.seatId);
  const leaving = new AbortController();
  onDestroy(() => {
    leaving.abort();
  });
</script>

{#await sitDown(route, leaving.signal)}
  <main class="muted">
    <p role="status">Finding the table… If the server is down, this page will open when it is back.</p>
  </main>
{:then { value: table, refusal }}
  {const dismissal = $derived(refusal ?? table.dismissal)}
  {#if dismissal}
    <Notice
      title="You are not at this table"
      retry={dismissal.code === 'unavailable' || dismissal.code === 'limit'}
    >
      {dismissalAdvice(dismissal, route, wasGm)}
    </Notice>
  {:else if table?.isGm && table.desk.viewingAs}
    {#await import('../view-as/ViewAs.svelte') then { default: ViewAs }}
      <ViewAs gm={table} />
    {:catch}
      <Notice title="That view did not load" retry>Check your connection and try again.</Notice>
    {/await}
  {:else if table}
    <Room {table} />
  {/if}
{:catch}
  <Notice title="The table did not load" retry>Check your connection and try again.</Notice>
{/await}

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
