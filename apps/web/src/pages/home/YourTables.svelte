<script lang="ts">
  import { tableHref } from '../../browser/routes';
  import { savedSeats } from '../../features/seats/saved-seats';
  import { gameListing } from '../../systems';

  const seats = savedSeats();
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
</script>

<section class="stack" aria-labelledby="your-tables">
  <h2 id="your-tables" class="eyebrow">Your tables</h2>
  {#if seats.length === 0}
    <p class="muted">
      Tables that you open or join will wait for you here. Came to play? Open the link that your GM sent.
    </p>
  {/if}
  <ul class="plain">
    {#each seats as seat (tableHref(seat))}
      {const game = $derived(gameListing(seat.system))}
      <li>
        <a class="card stack tight" href={tableHref(seat)} style:--accent={game?.accent}>
          <span class="serif clip">{seat.tableName}</span>
          <span class="small muted">
            {game?.info.name} · {seat.gm ? 'GM' : `as ${seat.name}`} · {day.format(seat.visitedAt)}
          </span>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: var(--space-3);
  }

  a {
    padding-inline: var(--space-4);
    font-size: var(--text-l);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }
</style>
