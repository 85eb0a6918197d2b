<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { clamp, type Character } from '@offcuff/rules';
  import type { Plan } from '@offcuff/rules/custom/creation';
  import type { FieldOf } from '@offcuff/rules/custom/definition';
  import { fieldsShown } from '@offcuff/rules/custom/sheet';
  import type { Item, Value, Values } from '@offcuff/rules/custom/values';
  import { tick } from 'svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { useCustom } from '../table';
  import FieldInputs from './FieldInputs.svelte';

  let { plan = $bindable(), side }: { plan: Plan; side: Character['side'] } = $props();
  const table = useCustom();

  function set(id: string, value: Value): void {
    plan = { values: { ...plan.values, [id]: value } };
  }

  async function addRow(
    id: string,
    items: Item[],
    rating: number | null,
    button: HTMLElement,
  ): Promise<void> {
    // The table gives each thing its real id.
    set(id, [...items, { id: 'new', name: '', rating }]);
    await tick();
    button.previousElementSibling?.querySelector('input')?.focus();
  }
</script>

<FieldInputs
  fields={fieldsShown(table.options, side)}
  values={plan.values as Values}
  onchange={set}
  fixedTracks={side === 'party'}
>
  {#snippet text({ id, label }: FieldOf<'text'>, value: string)}
    <label class="field">
      {label}
      <input bind:value={() => value, (typed: string) => set(id, typed)} autocomplete="off" />
    </label>
  {/snippet}
  {#snippet list({ id, label, rated }: FieldOf<'list'>, items: Item[], range: { min: number; max: number })}
    {#each items as item, index (index)}
      {const change = (part: Partial<Item>): void => set(id, items.with(index, { ...item, ...part }))}
      {const called = $derived(item.name || `${label} ${index + 1}`)}
      <div class="row tight">
        <input
          aria-label="{label} {index + 1}"
          bind:value={() => item.name, (name: string) => change({ name })}
          autocomplete="off"
        />
        {#if rated}
          <Stepper
            label="Rating of {called}"
            value={item.rating ?? 0}
            {...range}
            onchange={(rating: number) => change({ rating })}
          />
        {/if}
        <button
          type="button"
          class="quiet"
          aria-label="Remove {called}"
          onclick={() => set(id, items.toSpliced(index, 1))}
        >
          <X size={18} />
        </button>
      </div>
    {/each}
    <button
      type="button"
      class="add quiet"
      onclick={({ currentTarget }) =>
        addRow(id, items, rated ? clamp(1, range.min, range.max) : null, currentTarget)}
    >
      <Plus size={16} /> Add to {label}
    </button>
  {/snippet}
</FieldInputs>

<style>
  .add {
    align-self: start;
  }
</style>
