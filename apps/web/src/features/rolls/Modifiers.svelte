<script lang="ts">
  import { signed, type Modifier } from '@offcuff/rules';
  import { useTable } from '../../state/context';

  const { modifiers }: { modifiers: readonly Modifier[] } = $props();
  const { pool } = useTable().game.composer;
</script>

{#if modifiers.length > 0}
  <ul class="plain small muted">
    {#each modifiers as { source, value, unit, ignored }, index (index)}
      <li class={{ ignored }}>
        {source}
        <strong>{pool && index === 0 ? value : value === 0 ? '' : signed(value)}{unit && ` ${unit}`}</strong>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
  }

  strong {
    color: var(--ink);
  }

  .ignored {
    text-decoration: line-through;
  }
</style>
