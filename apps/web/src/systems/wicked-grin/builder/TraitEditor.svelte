<script lang="ts">
  import { allows } from '@offcuff/rules/wicked-grin/options';
  import { GEAR, type Trait } from '@offcuff/rules/wicked-grin/sheet';
  import Pips from '../../../features/dice/Pips.svelte';
  import RemoveItem from '../../../features/characters/sheet/RemoveItem.svelte';
  import SheetNumber from '../../../features/characters/sheet/SheetNumber.svelte';
  import SheetText from '../../../features/characters/sheet/SheetText.svelte';
  import SavingField from '../../../ui/SavingField.svelte';
  import { useGrin } from '../table';

  const { characterId, list, trait }: { characterId: string; list: 'traits' | 'sidekicks'; trait: Trait } =
    $props();
  const table = useGrin();
  const at = (field: keyof Trait): string[] => [list, trait.id, field];

  function setGear(value: string): Promise<void> {
    return table.act({ type: 'character.set', characterId, path: at('gear'), value });
  }
</script>

<div class="card wrap" role="group" aria-label={trait.name}>
  <div class="text">
    <SheetText
      {characterId}
      path={at('name')}
      label={list === 'traits' ? 'Trait' : 'Sidekick'}
      value={trait.name}
    />
  </div>
  {#if list === 'traits' && allows(table.options, 'specialties')}
    <div class="text">
      <SavingField
        label="Specialty"
        wraps
        value={trait.specialty ?? ''}
        save={(specialty: string) =>
          table.send({ type: 'wicked-grin.specialty.set', characterId, traitId: trait.id, specialty })}
      />
    </div>
  {/if}
  <label class="field">
    Gear
    <select bind:value={() => trait.gear, (gear) => void setGear(gear)}>
      {#each Object.entries(GEAR) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
  {#if table.isGm}
    <SheetNumber
      {characterId}
      path={at('dice')}
      title="Dice now"
      label="Current dice of {trait.name}"
      value={trait.dice}
      max={trait.rating}
    />
    <SheetNumber
      {characterId}
      path={at('rating')}
      title="Rating"
      label="Rating of {trait.name}"
      value={trait.rating}
      min={1}
    />
    <RemoveItem {characterId} {list} item={trait} />
  {:else}
    <span class="check pips"><Pips filled={trait.dice} of={trait.rating} spent={trait.pumped} /></span>
  {/if}
</div>

<style>
  .card {
    align-items: end;
  }

  .text {
    flex: 1 1 8.5rem;
  }

  .pips {
    width: 5.5rem;
    cursor: default;
  }
</style>
