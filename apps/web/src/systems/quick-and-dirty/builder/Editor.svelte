<script lang="ts">
  import type { QuickCharacter } from '@offcuff/rules/quick-and-dirty/game';
  import { lossOrder } from '@offcuff/rules/quick-and-dirty/sheet';
  import AddItem from '../../../features/characters/sheet/AddItem.svelte';
  import RemoveItem from '../../../features/characters/sheet/RemoveItem.svelte';
  import SheetNumber from '../../../features/characters/sheet/SheetNumber.svelte';
  import SheetText from '../../../features/characters/sheet/SheetText.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import Summary from '../sheet/Summary.svelte';
  import { traitChoices, useQuick } from '../table';

  const { character }: { character: QuickCharacter } = $props();
  const table = useQuick();
  const { id: characterId, traits, defence, losses } = $derived(character);

  function order(orders: { defence?: string[] | null; losses?: string[] | null }): Promise<void> {
    return table.act({ type: 'quick-and-dirty.orders', characterId, ...orders });
  }
</script>

<SheetText {characterId} path={['class']} label="Class" value={character.class} />

<section class="stack" aria-label="Traits">
  <h3 class="eyebrow">Traits</h3>
  {#if table.isGm}
    {#each traits as trait (trait.id)}
      <div class="wrap trait">
        <div class="name">
          <SheetText
            {characterId}
            path={['traits', trait.id, 'name']}
            label={trait.item ? 'Item' : 'Trait'}
            value={trait.name}
          />
        </div>
        <SheetNumber
          {characterId}
          path={['traits', trait.id, 'plus']}
          title="Plusses"
          label="Plusses of {trait.name}"
          value={trait.plus}
          min={1}
        />
        <SheetNumber
          {characterId}
          path={['traits', trait.id, 'damage']}
          title="Damage"
          label="Damage to {trait.name}"
          value={trait.damage}
          max={trait.plus}
        />
        <RemoveItem {characterId} list="traits" item={trait} />
      </div>
    {/each}
    <AddItem {characterId} list="traits" label="A new trait" />
    <AddItem
      {characterId}
      list="traits"
      label="An item that counts as a trait"
      verb="Grant"
      fields={{ item: true }}
    />
    {#if character.defeated && traits.some(({ damage, plus }) => damage < plus)}
      <button
        onclick={() => table.act({ type: 'character.set', characterId, path: ['defeated'], value: false })}
      >
        Bring back into the combat
      </button>
    {/if}
  {:else}
    <Summary character={{ ...character, class: '', weaknesses: [] }} />
  {/if}
</section>

<section class="stack tight" aria-label="Weaknesses">
  <h3 class="eyebrow">Weaknesses</h3>
  {#each character.weaknesses as item (item.id)}
    <div class="row">
      <SheetText
        {characterId}
        path={['weaknesses', item.id, 'name']}
        label="Weakness"
        titled={false}
        value={item.name}
      />
      {#if table.isGm}<RemoveItem {characterId} list="weaknesses" {item} />{/if}
    </div>
  {/each}
  {#if table.isGm}<AddItem {characterId} list="weaknesses" label="A new weakness" />{/if}
</section>

<section class="stack tight" aria-label="Standing orders">
  <h3 class="eyebrow">Standing orders, so that an attack need not wait</h3>
  <label class="check">
    <Tick checked={defence !== null} onchange={(on: boolean) => order({ defence: on ? [] : null })} /> Always defend
    the same way
  </label>
  {#if defence}<Picks
      label="Defend with"
      choices={traitChoices(traits)}
      picked={defence}
      onchange={(picked: string[]) => order({ defence: picked })}
    />{/if}
  <label class="check">
    <Tick checked={losses !== null} onchange={(on: boolean) => order({ losses: on ? [] : null })} /> Lose traits
    in a set order
  </label>
  {#if losses}
    <Picks
      label="Tap them in the order to lose them"
      choices={traitChoices(traits)}
      picked={losses}
      onchange={(picked: string[]) => order({ losses: picked })}
    />
    <p class="small muted">
      First to go: {lossOrder(character)
        .map(({ name }) => name)
        .join(', then ')}
    </p>
  {/if}
</section>

<style>
  .trait {
    align-items: end;
  }

  .name {
    flex: 1 1 10rem;
  }
</style>
