<script lang="ts">
  import { rulesOf } from '@offcuff/rules/custom/compile';
  import type { Ask } from '@offcuff/rules/custom/definition';
  import { candidatesFor, type Given } from '@offcuff/rules/custom/terms';
  import { rangeOf, valueIn, type Values } from '@offcuff/rules/custom/values';
  import Choices from '../../../ui/Choices.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { useCustom } from '../table';
  import { fittedAnswers } from './answers';

  interface Props {
    asks: readonly Ask[];
    /** The roller's sheet, unless there are several rollers. */
    sheet: Values | undefined;
    given: Given;
    onchange: (given: Given) => unknown;
  }

  const { asks, sheet, given, onchange }: Props = $props();
  const table = useCustom();
  const rules = $derived(rulesOf(table.options));
  const answers = $derived(fittedAnswers(rules, sheet ?? {}, asks, given));

  /** The questions whose pick was taken away while it was on show. */
  let replaced = $state.raw<string[]>([]);
  let onShow: Given = {};

  // The roll, the sheet or the game itself can change under the form, and what is sent must be what is shown.
  $effect(() => {
    const lost = asks.filter(({ id, among }) => {
      const picked = valueIn(onShow, id);
      return (
        among && picked !== undefined && picked === valueIn(given, id) && picked !== valueIn(answers, id)
      );
    });
    onShow = answers;
    if (lost.length > 0) replaced = lost.map(({ id }) => id);
    if (JSON.stringify(answers) !== JSON.stringify(given)) onchange(answers);
  });

  function answer(id: string, value: number | string): void {
    replaced = replaced.filter((one) => one !== id);
    onchange({ ...answers, [id]: value });
  }

  function choicesFor(ask: Ask): [id: string, text: string][] {
    const all = candidatesFor(rules, sheet ?? {}, ask);
    // A list's own id stands for nothing in it.
    const isRated = (id: string): boolean => sheet !== undefined && rules.fields.get(id)?.type !== 'list';
    return [...new Map(all.map(({ id, label, value }) => [id, isRated(id) ? `${label} ${value}` : label]))];
  }
</script>

{#each asks as ask (ask.id)}
  {const { id, label, help } = $derived(ask)}
  {const [min, max] = $derived(rangeOf(ask))}
  {const value = $derived(valueIn(answers, id) ?? 0)}
  {const set = (to: number | string): void => answer(id, to)}
  <div>
    {#if ask.among}
      <Choices {label} titled choices={choicesFor(ask)} value={String(value)} onchange={set} />
    {:else if min === 0 && max === 1}
      <label class="check">
        <Tick checked={value === 1} onchange={(on: boolean) => set(Number(on))} />
        {label}
      </label>
    {:else}
      <NumberRow {label} value={Number(value)} {min} {max} onchange={set} />
    {/if}
    {#if replaced.includes(id)}
      <p class="small mixed" role="alert">What was picked here is gone, so check this before you roll.</p>
    {/if}
    {#if help}<p class="small muted">{help}</p>{/if}
  </div>
{/each}
