<script lang="ts">
  import { attempt, percentage, type Character, type Proposal } from '@offcuff/rules';
  import { useTable } from '../../state/context';

  const { character, proposal }: { character: Character; proposal: Proposal } = $props();
  const table = useTable();
  // The form itself says why a roll cannot be made.
  const odds = $derived.by(() => {
    const { settings, options, board, game } = table;
    if (!settings.showOdds) return null;
    const sight = { options, board, findCharacter: (id: string) => table.character(id) };
    return attempt(() => game.composer.odds?.(sight, character, proposal)).value;
  });
</script>

{#if odds}
  <div class="small muted" role="group" aria-label="Odds">
    {#if odds === 'hidden'}
      <p>Odds hidden</p>
    {:else if odds === 'uncounted'}
      <p>No exact odds: these dice can fall in too many ways to count.</p>
    {:else}
      <div class="bar" aria-hidden="true">
        {#each odds.outcomes as { tone, chance }, index (index)}
          <span class={tone} style:flex-grow={chance * 100}></span>
        {/each}
      </div>
      <ul class="plain">
        {#each odds.outcomes as { title, tone, chance }, index (index)}
          <li>{title} <strong class={tone}>{percentage(chance)}</strong></li>
        {/each}
        {#if odds.assuming}<li><em>{odds.assuming}</em></li>{/if}
      </ul>
      {#if odds.overall}
        <p>
          {odds.overall.title} <strong>{percentage(odds.overall.chance)}</strong>
          <em>{odds.overall.assuming}</em>
        </p>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .bar {
    display: flex;
    gap: 2px;
    margin-bottom: var(--space-1);
  }

  span {
    height: 5px;
    border-radius: 3px;
    background: currentColor;
    transition: flex-grow 0.2s;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
  }

  strong {
    font-variant-numeric: tabular-nums;
  }

  p strong {
    margin-right: var(--space-2);
    color: var(--ink);
  }
</style>
