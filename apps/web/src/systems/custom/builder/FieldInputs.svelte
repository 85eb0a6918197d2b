<script lang="ts">
  import { rulesOf } from '@offcuff/rules/custom/compile';
  import { optionLabels } from '@offcuff/rules/custom/compile-fields';
  import type { Field, FieldOf } from '@offcuff/rules/custom/definition';
  import {
    boundsOf,
    completed,
    itemsIn,
    valueIn,
    type Item,
    type Values,
  } from '@offcuff/rules/custom/values';
  import type { Snippet } from 'svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { grouped } from '../sheet/layout';
  import { useCustom } from '../table';

  interface Props {
    fields: readonly Field[];
    values: Values;
    onchange: (id: string, value: number | string | boolean) => unknown;
    /** Shows the tracks without letting them be changed. */
    fixedTracks?: boolean;
    /** Texts and lists are typed in, which a plan and a sheet each keep in their own way. */
    text: Snippet<[FieldOf<'text'>, string]>;
    list: Snippet<[FieldOf<'list'>, Item[], { min: number; max: number }]>;
  }

  const { fields, values: given, onchange, fixedTracks = false, text, list }: Props = $props();
  const table = useCustom();
  const rules = $derived(rulesOf(table.options));
  const values = $derived(completed(rules, given));
</script>

{#each grouped(fields) as [heading, group] (heading)}
  {#if heading}<h3>{heading}</h3>{/if}
  <div class="inputs">
    {#each group as field (field.id)}
      {const { id, label, help, type } = $derived(field)}
      {const value = $derived(valueIn(values, id) ?? '')}
      {const [min, max] = $derived(boundsOf(rules, values, field))}
      {const set = (next: number | string | boolean): unknown => onchange(id, next)}
      <div class={['stack tight', { wide: type === 'text' || type === 'list' }]}>
        {#if field.type === 'text'}
          {@render text(field, value as string)}
        {:else if field.type === 'list'}
          <section class="stack tight" aria-label={label}>
            <p class="eyebrow">{label}</p>
            {@render list(field, itemsIn(values, id), { min, max })}
          </section>
        {:else if field.type === 'choice'}
          <label class="row">
            <span class="grow">{label}</span>
            <select bind:value={() => value as string, set}>
              {#each optionLabels(field) as option (option)}<option value={option}>{option}</option>{/each}
            </select>
          </label>
        {:else if type === 'checkbox'}
          <label class="check"><Tick checked={value === true} onchange={set} /> {label}</label>
        {:else if type === 'derived' || (type === 'track' && fixedTracks)}
          <p class="fixed row">
            <span class="grow">{label}</span>
            <span><strong>{value}</strong>{type === 'track' ? ` of ${max}` : ''}</span>
          </p>
        {:else}
          <NumberRow
            label={type === 'track' ? `${label}, of ${max}` : label}
            value={Number(value)}
            {min}
            {max}
            onchange={set}
          />
        {/if}
        {#if help}<p class="small muted">{help}</p>{/if}
      </div>
    {/each}
  </div>
{/each}

<style>
  .inputs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
    gap: var(--space-2) var(--space-5);
  }

  .inputs > :not(.wide) {
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .wide {
    grid-column: 1 / -1;
  }

  .fixed {
    min-height: var(--target);
    padding-right: var(--space-2);
  }

  select {
    width: auto;
    max-width: 65%;
  }
</style>
