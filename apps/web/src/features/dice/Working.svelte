<script lang="ts">
  import { NEXT_ROLL, drawsOf, shownFaces, type Mark, type Working } from '@offcuff/rules';
  import Die from './Die.svelte';

  const MOST_SHOWN = 60;
  const LOOKS = {
    kept: 'strong',
    hit: 'strong',
    miss: 'weak',
    failure: 'plain',
    dropped: 'dropped',
  } as const satisfies Record<Mark, string>;
  const { working }: { working: Working } = $props();
  const many = $derived(drawsOf(working).length > 16);
</script>

<div class="wrap tight" style:--die={many ? '1.45rem' : undefined}>
  {#each working as part, place (place)}
    {#if part === NEXT_ROLL}
      <span class="break"></span>
    {:else if typeof part === 'string'}
      <span class={{ label: part.startsWith('[') }}>{part}</span>
    {:else}
      {const { sides, fate, faces } = $derived(part)}
      {#each shownFaces(part).slice(0, MOST_SHOWN) as { face, mark }, index (index)}
        <Die {face} {sides} {fate} {index} look={mark ? LOOKS[mark] : 'plain'} />
        {#if mark === 'failure'}<span class="small bad">−1</span>{/if}
      {/each}
      {#if faces.length > MOST_SHOWN}<span class="muted">and {faces.length - MOST_SHOWN} more</span>{/if}
    {/if}
  {/each}
</div>

<style>
  span {
    padding-inline: 0.1em;
    font-weight: 600;
  }

  .label {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 400;
  }

  .break {
    flex-basis: 100%;
  }
</style>
