<script lang="ts">
  import { useTable } from '../../state/context';
  import DownloadButton from '../../ui/DownloadButton.svelte';

  const HOUR = 3_600_000;
  const LINK = /(https?:\/\/\S*[^\s.,)])/i;
  const WHEN: Intl.DateTimeFormatOptions = {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  };

  const table = useTable();
  const next = $derived(table.find('next-game', 'next-game'));
</script>

{#if next && next.at + next.hours * HOUR > Date.now()}
  <section class="stack tight" aria-label="Next game">
    <h2 class="eyebrow">Next game</h2>
    <time class="serif" datetime={new Date(next.at).toISOString()}>
      {new Date(next.at).toLocaleString(undefined, WHEN)}
    </time>
    <p class="small">
      {#each next.place.split(LINK) as part, index (index)}
        {#if index % 2}<a href={part} target="_blank" rel="external noopener noreferrer">
            {part}
          </a>{:else}{part}{/if}
      {/each}
    </p>
    <div class="wrap"><DownloadButton route="next-game.ics">Add to my calendar</DownloadButton></div>
  </section>
{/if}

<style>
  section {
    margin-top: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
