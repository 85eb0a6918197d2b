<script lang="ts">
  import { clamp } from '@offcuff/rules';
  import type { FieldOf } from '@offcuff/rules/custom/definition';
  import type { CustomCharacter } from '@offcuff/rules/custom/game';
  import { fieldsShown } from '@offcuff/rules/custom/sheet';
  import type { Item } from '@offcuff/rules/custom/values';
  import AddItem from '../../../features/characters/sheet/AddItem.svelte';
  import RemoveItem from '../../../features/characters/sheet/RemoveItem.svelte';
  import SheetText from '../../../features/characters/sheet/SheetText.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { useCustom } from '../table';
  import FieldInputs from './FieldInputs.svelte';

  const { character }: { character: CustomCharacter } = $props();
  const table = useCustom();
  const { id: characterId, values, side } = $derived(character);

  function set(path: string[], value: number | string | boolean): Promise<void> {
    return table.act({ type: 'character.set', characterId, path: ['values', ...path], value });
  }
</script>

<FieldInputs
  fields={fieldsShown(table.options, side)}
  {values}
  onchange={(id: string, value: number | string | boolean) => set([id], value)}
>
  {#snippet text({ id, label }: FieldOf<'text'>, value: string)}
    <SheetText {characterId} path={['values', id]} {label} {value} />
  {/snippet}
  {#snippet list({ id, label, rated }: FieldOf<'list'>, items: Item[], range: { min: number; max: number })}
    {#each items as item (item.id)}
      <div class="row">
        <SheetText
          {characterId}
          path={['values', id, item.id, 'name']}
          {label}
          titled={false}
          value={item.name}
        />
        {#if rated}
          <Stepper
            label="Rating of {item.name}"
            value={item.rating ?? 0}
            {...range}
            onchange={(rating: number) => set([id, item.id, 'rating'], rating)}
          />
        {/if}
        <RemoveItem {characterId} list={['values', id]} {item} />
      </div>
    {/each}
    <AddItem
      {characterId}
      list={['values', id]}
      label="Something new for {label}"
      fields={rated ? { rating: clamp(1, range.min, range.max) } : {}}
    />
  {/snippet}
</FieldInputs>
