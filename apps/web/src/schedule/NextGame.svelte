<script lang="ts">
  import { useTable } from '../table/context';
  import Download from '../table/Download.svelte';

  const HOUR = 3_600_000;

  const table = useTable();
  const next = $derived(table.find('next-game', 'next-game'));
  const when = new Intl.DateTimeFormat(undefined, {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
</script>

{#if next && next.at + next.hours * HOUR > Date.now()}
  <section class="stack tight" aria-label="Next game">
    <h2 class="eyebrow">Next game</h2>
    <time class="serif" datetime={new Date(next.at).toISOString()}>{when.format(next.at)}</time>
    {#if /^https?:\/\/\S+$/i.test(next.place)}
      <a class="small" href={next.place} target="_blank" rel="external noopener noreferrer">{next.place}</a>
    {:else if next.place}
      <p class="small">{next.place}</p>
    {/if}
    <div class="wrap"><Download route="next-game.ics">Add to my calendar</Download></div>
  </section>
{/if}

<style>
  section {
    margin-top: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
