<script lang="ts">
  import { attempt } from '@offcuff/rules';
  import { rulesOf } from '@offcuff/rules/custom/compile';
  import type { CustomCharacter } from '@offcuff/rules/custom/game';
  import { changeText } from '@offcuff/rules/custom/outcome';
  import { costsOf, situationOf } from '@offcuff/rules/custom/resolve';
  import { answersTo, type Choice, type Given, type Terms } from '@offcuff/rules/custom/terms';
  import Choices from '../../../ui/Choices.svelte';
  import { useCustom } from '../table';
  import Questions from './Questions.svelte';

  let {
    character,
    choice = $bindable(),
    terms,
  }: { character: CustomCharacter; choice: Choice; terms: Terms } = $props();
  const table = useCustom();
  const rules = $derived(rulesOf(table.options));
  /** The terms name the roll, except in a call from another program, which may leave it to the roller. */
  const rollId = $derived(
    terms.initiative ? '' : (terms.roll ?? (choice.roll || table.options.rolls[0]?.id) ?? ''),
  );
  const roll = $derived(rules.rolls.get(rollId));
  const { value: costs = [] } = $derived(
    attempt(
      () =>
        roll &&
        costsOf(
          situationOf(rules, roll, answersTo(rules, roll, character.values, choice, terms), character.values),
        ),
    ),
  );

  $effect(() => {
    if (choice.roll !== rollId) choice = { ...choice, roll: rollId };
  });
</script>

{#if roll}
  {#if terms.roll === undefined}
    <Choices
      label="Which roll"
      choices={table.options.rolls.map(({ id, label }) => [id, label] as const)}
      bind:value={choice.roll}
    />
  {/if}
  {#key rollId}<Questions
      asks={roll.asks.filter(({ gm }) => !gm)}
      sheet={character.values}
      given={choice.values}
      onchange={(values: Given) => (choice = { roll: rollId, values })}
    />{/key}
  {#if costs.length > 0}<p class="small mixed">It costs: {costs.map(changeText).join(', ')}</p>{/if}
{/if}
