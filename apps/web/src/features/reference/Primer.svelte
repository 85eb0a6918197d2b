<script lang="ts">
  import type { GameInfo } from '@offcuff/rules';
  import Die from '../dice/Die.svelte';

  const { info }: { info: GameInfo } = $props();
</script>

<div class="stack">
  <h2 class="eyebrow">{info.name}: how it rolls</h2>
  <ol class="plain stack">
    {#each info.primer as line, index (index)}<li class="row">
        <Die face={index + 1} look="strong" /><span>{line}</span>
      </li>{/each}
  </ol>
</div>

<style>
  li {
    align-items: start;
    gap: var(--space-3);
    --die: 1.4rem;
  }
</style>
