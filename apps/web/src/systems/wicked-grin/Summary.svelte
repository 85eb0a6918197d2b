<script lang="ts">
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { allTraits } from '@offcuff/rules/wicked-grin/sheet';
  import Mood from './Mood.svelte';
  import TraitLine from './TraitLine.svelte';

  const { character, mood = true }: { character: GrinCharacter; mood?: boolean } = $props();
</script>

<ul class="plain small">
  {#each allTraits(character) as trait (trait.id)}
    <li class="row"><TraitLine {trait} sidekick={character.sidekicks.includes(trait)} brief /></li>
  {/each}
</ul>
{#if mood}<Mood characterId={character.id} />{/if}
