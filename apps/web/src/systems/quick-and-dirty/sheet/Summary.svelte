<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import type { QuickCharacter } from '@offcuff/rules/quick-and-dirty/game';
  import { bonusOf } from '@offcuff/rules/quick-and-dirty/sheet';
  import { traitLabel } from '../table';

  const { character }: { character: QuickCharacter } = $props();
</script>

{#if character.class}<p class="small muted">{character.class}</p>{/if}
<ul class="plain wrap small">
  {#each character.traits as trait (trait.id)}
    <li>
      {#if trait.item}<Package size={14} role="img" aria-hidden="false" aria-label="Item" />{/if}
      {#if bonusOf(trait) > 0}{traitLabel(trait)}{:else}<s class="muted">{trait.name}</s><span class="unseen">
          , damaged
        </span>{/if}
    </li>
  {/each}
</ul>
{#if character.weaknesses.length > 0}
  <p class="small muted">But: {character.weaknesses.map(({ name }) => name).join('; ')}</p>
{/if}

<style>
  ul {
    position: relative;
    gap: 0 var(--space-3);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
