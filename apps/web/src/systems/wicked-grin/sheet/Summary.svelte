<script lang="ts">
  import { planOf, purchases } from '@offcuff/rules/wicked-grin/creation';
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { allTraits, traitsInPlay } from '@offcuff/rules/wicked-grin/sheet';
  import { useGrin } from '../table';
  import Mood from './Mood.svelte';
  import TraitLine from './TraitLine.svelte';

  const { character, mood = true }: { character: GrinCharacter; mood?: boolean } = $props();
  const table = useGrin();
  /** A draft shows all that its creation dice went on, so that they can be added up. */
  const draft = $derived(character.status === 'draft');
</script>

<ul class="plain small">
  {#each draft ? allTraits(character) : traitsInPlay(character, table.options) as trait (trait.id)}
    <li class="row"><TraitLine {trait} sidekick={character.sidekicks.includes(trait)} brief /></li>
  {/each}
  {#each draft ? purchases(planOf(character)) : [] as purchase (purchase)}<li>{purchase}</li>{/each}
</ul>
{#if mood}<Mood characterId={character.id} />{/if}
