<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import { counted } from '@offcuff/rules';
  import type { QuickCharacter } from '@offcuff/rules/quick-and-dirty/game';
  import { bonusOf } from '@offcuff/rules/quick-and-dirty/sheet';
  import YourTurn from '../../../features/turns/YourTurn.svelte';
  import { tapTrait, traitLabel, useQuick } from '../table';

  const { character }: { character: QuickCharacter } = $props();
  const table = useQuick();
  const { id: characterId, growth, traits, weaknesses } = $derived(character);
  const claimed = $derived(
    table.ui.composing?.characterId === characterId ? table.ui.composing.choice.traitIds : [],
  );
  const exchanging = $derived(table.options.exchanges && traits.some(({ exchangeable }) => exchangeable));
</script>

{#if character.class && character.side === 'party'}<p class="serif class">{character.class}</p>{/if}
<div class="wrap tight">
  {#each traits as trait (trait.id)}
    <button
      class="chip"
      aria-pressed={claimed.includes(trait.id)}
      disabled={bonusOf(trait) === 0}
      onclick={() => tapTrait(table, character, trait.id)}
    >
      {#if trait.item}<Package size={15} />{/if}
      {#if bonusOf(trait) > 0}{traitLabel(trait)}{:else}<s>{trait.name}</s>{/if}
    </button>
  {/each}
  {#if character.side === 'party'}<button class="chip quiet" onclick={() => tapTrait(table, character)}>
      Just the dice
    </button>{/if}
</div>
{#if weaknesses.length > 0}<p class="small muted">
    But: {weaknesses.map(({ name }) => name).join('; ')}
  </p>{/if}
<YourTurn {character} />
{#if growth > 0 || exchanging}
  <button
    class={{ primary: growth > 0 }}
    onclick={() => table.ui.open(import('./GrowDialog.svelte'), { characterId })}
  >
    {growth > 0 ? `Add ${counted(growth, 'new trait')}` : 'Exchange an unused trait'}
  </button>
{/if}

<style>
  .class {
    color: var(--accent);
  }

  .chip:disabled {
    border-style: dashed;
    opacity: 0.7;
  }
</style>
