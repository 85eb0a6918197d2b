<script lang="ts">
  import { byId } from '@offcuff/rules';
  import { rulesOf } from '@offcuff/rules/custom/compile';
  import type { CustomCharacter } from '@offcuff/rules/custom/game';
  import type { Given, Terms } from '@offcuff/rules/custom/terms';
  import Choices from '../../../ui/Choices.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { enemiesOf, termsFor, useCustom } from '../table';
  import Questions from './Questions.svelte';

  let { terms = $bindable(), roller }: { terms: Terms; roller?: CustomCharacter | undefined } = $props();
  const table = useCustom();
  const { rolls } = $derived(table.options);
  const roll = $derived(rulesOf(table.options).rolls.get(terms.roll ?? ''));
  const help = $derived(byId(rolls, terms.roll)?.help);
  const everyone = $derived(table.cast.filter(({ status }) => status === 'active'));
  const enemies = $derived(enemiesOf(table, roller));
  /** A roll may heal as well as harm, so anyone else can be picked from a menu. */
  const likely = $derived(everyone.filter(({ id }) => id === terms.targetId || byId(enemies, id)));
  const others = $derived(likely.length > 0 ? 'Another target' : 'Choose a target');

  function pick(rollId: string): void {
    terms = termsFor(table, rollId, roller, terms);
  }

  function aim(targetId: string | undefined): void {
    terms = { ...terms, targetId };
  }

  $effect(() => {
    if (terms.roll === undefined && !terms.initiative && rolls[0]) pick(rolls[0].id);
    else if (terms.targetId !== undefined && !(roll?.hasTarget && byId(everyone, terms.targetId)))
      aim(undefined);
  });
</script>

{#if rolls.length > 1 || !roll}
  <Choices
    label="Which roll"
    titled
    choices={rolls.map(({ id, label }) => [id, label] as const)}
    value={terms.roll ?? ''}
    onchange={pick}
  />
{:else}
  <p><strong>{roll.label}</strong></p>
{/if}
{#if help}<p class="small muted">{help}</p>{/if}
{#if roll?.hasTarget}
  <div class="target wrap tight">
    {#if likely.length > 0}<Choices
        label="Target"
        titled
        choices={likely.map(({ id, name }) => [id, name] as const)}
        value={terms.targetId}
        onchange={aim}
      />{/if}
    <Menu
      label={others}
      items={[
        ...everyone.flatMap(({ id, name }) => (byId(likely, id) ? [] : { label: name, run: () => aim(id) })),
        terms.targetId !== undefined &&
          roll.targetFields.length === 0 && { label: 'Nobody', run: () => aim(undefined) },
      ]}
    >
      {others}…
    </Menu>
  </div>
{/if}
{#if roll}
  {#key terms.roll}<Questions
      asks={roll.asks.filter(({ gm }) => gm)}
      sheet={roller?.values}
      given={terms.values ?? {}}
      onchange={(values: Given) => (terms = { ...terms, values })}
    />{/key}
{/if}

<style>
  .target {
    align-items: end;
  }
</style>
