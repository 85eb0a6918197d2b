<script lang="ts">
  import { byId } from '@offcuff/rules';
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { allows } from '@offcuff/rules/wicked-grin/options';
  import { UNTRAINED } from '@offcuff/rules/wicked-grin/outcome';
  import { bestTrait, traitsInPlay } from '@offcuff/rules/wicked-grin/sheet';
  import type { Choice } from '@offcuff/rules/wicked-grin/terms';
  import Choices from '../../../ui/Choices.svelte';
  import { traitChoices, useGrin, withTrait } from '../table';
  import Extras from './Extras.svelte';

  let { character, choice = $bindable() }: { character: GrinCharacter; choice: Choice } = $props();
  const table = useGrin();
  const usable = $derived(traitChoices(traitsInPlay(character, table.options)));
  const specialty = $derived(
    allows(table.options, 'specialties') && byId(character.traits, choice.traitId)?.specialty,
  );

  function pick(traitId: string | null): void {
    choice = withTrait(choice, traitId);
  }

  $effect(() => {
    if (!specialty && choice.specialty) choice.specialty = false;
  });

  // The choice remembered from last time may be a sidekick that has since been switched off.
  $effect(() => {
    if (!allows(table.options, 'sidekicks') && byId(character.sidekicks, choice.traitId))
      pick(bestTrait(character)?.id ?? null);
  });
</script>

<Choices
  label="With"
  titled
  choices={[...usable, [null, UNTRAINED]]}
  value={choice.traitId}
  onchange={pick}
/>
{#if specialty}<label class="check">
    <input type="checkbox" bind:checked={choice.specialty} />
    {specialty} applies: +2 dice
  </label>{/if}
{#if choice.traitId === null}<p class="small muted">One die, and only a 6 hits.</p>{/if}
<Extras {character} bind:choice />
