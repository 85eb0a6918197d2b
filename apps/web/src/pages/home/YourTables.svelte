<script lang="ts">
  import { tableHref } from '../../browser/routes';
  import type { SavedSeat } from '../../features/seats/saved-seats';
  import { gameListing } from '../../systems';
  import { onDemand } from '../../ui/on-demand';

  const TransferLink = onDemand(() => import('../../features/seats/TransferLink.svelte'));

  /** More would push the rest of the page out of sight. */
  const FIRST = 6;

  const { seats, movable = true }: { seats: SavedSeat[]; movable?: boolean } = $props();
  let all = $state(false);
  let moving = $state(false);
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
</script>

<section class="stack" aria-labelledby="your-tables">
  <h2 id="your-tables" class="eyebrow">Your tables</h2>
  <ul class="plain">
    {#each all ? seats : seats.slice(0, FIRST) as seat (tableHref(seat))}
      {const game = $derived(gameListing(seat.system))}
      <li>
        <a class="card stack tight" href={tableHref(seat)} style:--accent={game?.accent}>
          <span class="serif clip">{seat.tableName}</span>
          <span class="small muted">
            {seat.gameName ?? game?.info.name} · {seat.gm ? 'GM' : `as ${seat.name}`} · {day.format(
              seat.visitedAt,
            )}
          </span>
        </a>
      </li>
    {/each}
  </ul>
  <div class="wrap">
    {#if seats.length > FIRST}
      <button aria-expanded={all} onclick={() => (all = !all)}>
        {all ? 'Show fewer' : `Show all ${seats.length}`}
      </button>
    {/if}
    {#if movable && !moving}
      <button class="quiet" onclick={() => (moving = true)}>Move all my tables to another device</button>
    {/if}
  </div>
  {#if moving}<div class="transfer"><TransferLink /></div>{/if}
</section>

<style>
  .transfer {
    max-width: 34rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3);
  }

  a {
    height: 100%;
    padding: var(--space-4);
    border-left: 4px solid var(--accent);
    background: linear-gradient(100deg, color-mix(in srgb, var(--accent) 10%, var(--card)), var(--card) 70%);
    font-size: 1.35rem;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }
</style>
