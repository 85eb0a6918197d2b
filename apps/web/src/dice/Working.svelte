<script lang="ts">
  import type { Working } from '@offcuff/rules';
  import Die from './Die.svelte';

  const MOST_SHOWN = 60;
  const { working }: { working: Working } = $props();
  const many = $derived(working.flatMap((part) => (typeof part === 'string' ? [] : part.faces)).length > 16);
</script>

<div class="wrap tight" style:--die={many ? '1.3rem' : undefined}>
  {#each working as part, place (place)}
    {#if typeof part === 'string'}
      <span>{part}</span>
    {:else}
      {#each part.faces.slice(0, MOST_SHOWN) as face, index (index)}<Die
          {face}
          sides={part.sides}
          {index}
        />{/each}
      {#if part.faces.length > MOST_SHOWN}<span class="muted">
          and {part.faces.length - MOST_SHOWN} more
        </span>{/if}
    {/if}
  {/each}
</div>

<style>
  span {
    padding-inline: 0.1em;
    font-weight: 600;
  }
</style>
