<script lang="ts">
  import { byId } from '@offcuff/rules';
  import type { QuickCharacter } from '@offcuff/rules/quick-and-dirty/game';
  import { standingTraits } from '@offcuff/rules/quick-and-dirty/sheet';
  import type { Choice, Terms } from '@offcuff/rules/quick-and-dirty/terms';
  import Picks from '../../../ui/Picks.svelte';
  import { PENALTY_LABEL, traitChoices, useQuick } from '../table';

  let {
    character,
    choice = $bindable(),
    terms,
  }: { character: QuickCharacter; choice: Choice; terms: Terms } = $props();
  const table = useQuick();
  const standing = $derived(standingTraits(character));

  // A trait that is lost while the form is open is dropped from the choice, because it could no longer be unticked.
  $effect(() => {
    if (choice.traitIds.some((id) => !byId(standing, id)))
      choice.traitIds = choice.traitIds.filter((id) => byId(standing, id));
  });
</script>

<Picks label="Traits that help" choices={traitChoices(standing)} bind:picked={choice.traitIds} />
{#if !('outOfClass' in terms) && (table.isGm || choice.outOfClass)}
  <label class="check">
    <input type="checkbox" bind:checked={choice.outOfClass} />
    {PENALTY_LABEL}
  </label>
{/if}
