<script lang="ts">
  import { signed, type Modifier } from '@offcuff/rules';

  const { modifiers }: { modifiers: readonly Modifier[] } = $props();
</script>

{#if modifiers.length > 0}
  <ul class="plain small muted">
    {#each modifiers as { source, value, ignored }, index (index)}
      <li class={{ ignored }}>{source} <strong>{signed(value)}</strong></li>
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
