<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { percentage, type Attempt } from '@offcuff/rules';
  import { optionLabels } from '@offcuff/rules/custom/compile-fields';
  import type { RollRules } from '@offcuff/rules/custom/compile-roll';
  import { changeText, type CustomRoll } from '@offcuff/rules/custom/outcome';
  import { candidatesFor } from '@offcuff/rules/custom/terms';
  import { boundsOf, numberIn, rangeOf, valueIn } from '@offcuff/rules/custom/values';
  import { tick } from 'svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import RollResult from '../roll/RollResult.svelte';
  import Select from './controls/Select.svelte';
  import { useEditing } from './editing.svelte';
  import { isChangeable } from './field-edits';
  import type { Sheets, Trial } from './trial.svelte';

  const { trial, roll }: { trial: Trial; roll: RollRules } = $props();
  const editing = useEditing();
  const { rules } = $derived(editing.checked);
  let last = $state.raw<{ roll: RollRules; thrown: Attempt<CustomRoll> }>();
  /** A result goes when the game changes under it. */
  const thrown = $derived(last?.roll === roll ? last.thrown : undefined);
  let result = $state<HTMLElement>();

  async function test(): Promise<void> {
    // What was just typed must count, or the result would go as soon as it did.
    editing.settle();
    const { roll: settled } = trial;
    last = settled && { roll: settled, thrown: trial.throw(settled) };
    await tick();
    result?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet numbers(whose: Sheets)}
  {const values = $derived(trial[whose])}
  {#each trial.fieldsRead(roll, whose) as field (field.id)}
    {const label = $derived(whose === 'own' ? field.label : `The target’s ${field.label}`)}
    {#if field.type === 'choice'}
      <Select
        {label}
        choices={optionLabels(field).map((option) => [option, option] as const)}
        value={valueIn(values, field.id) as string}
        onchange={(option: string) => trial.set(whose, field.id, option)}
      />
    {:else if isChangeable(field)}
      {const [min, max] = $derived(boundsOf(rules, values, field))}
      <NumberRow
        {label}
        value={numberIn(rules, values, field.id)}
        {min}
        {max}
        onchange={(value: number) =>
          trial.set(whose, field.id, field.type === 'checkbox' ? value === 1 : value)}
      />
    {/if}
  {/each}
{/snippet}

<div class="stack tight small">
  {#each roll.asks as ask (ask.id)}
    {const answer = $derived(trial.answerTo(ask))}
    {const onchange = (given: string | number): void => trial.answer(ask.id, given)}
    {#if ask.among}
      {const candidates = $derived(candidatesFor(rules, trial.own, ask))}
      <Select
        label={ask.label}
        choices={candidates.map(({ id, label }) => [id, label] as const)}
        value={String(answer)}
        {onchange}
      />
    {:else}
      {const [min, max] = $derived(rangeOf(ask))}
      <NumberRow label={ask.label} value={Number(answer)} {min} {max} {onchange} />
    {/if}
  {/each}
  {@render numbers('own')}
  {@render numbers('target')}
</div>

{#if trial.chances?.value}
  <ul class="plain stack tight small" aria-label="Odds">
    {#each roll.outcomes as { id, label, tone = 'mixed' } (id)}
      {const chance = $derived(trial.chances.value.get(id) ?? 0)}
      <li>
        <p class="row">
          <span class="grow">{label}</span>
          <strong class={tone}>{trial.impossible.includes(id) ? 'never' : percentage(chance)}</strong>
        </p>
        <div class="bar {tone}" style:--chance="{100 * chance}%"></div>
      </li>
    {/each}
  </ul>
{:else}
  <p class="small muted">No exact odds. {trial.chances?.refusal.message}</p>
{/if}

<button type="button" onclick={test}>
  <Dices size={17} />Test roll
</button>
<div class="result stack tight" role="status" bind:this={result}>
  {#if thrown?.value}
    <RollResult roll={thrown.value} />
    {#each thrown.value.effects as effect, index (index)}
      <p class="small muted">{effect.onTarget ? 'The target' : 'The roller'}: {changeText(effect)}</p>
    {/each}
  {/if}
</div>
<Problem text={thrown?.refusal?.message ?? ''} />

<style>
  .bar {
    height: 5px;
    border-radius: 3px;
    background: linear-gradient(90deg, currentcolor var(--chance), var(--line) var(--chance));
  }
</style>
