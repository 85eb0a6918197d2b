<script lang="ts" generics="Item extends { id: string; name: string }">
  import type { Snippet } from 'svelte';
  import AddItem from '../../../features/characters/sheet/AddItem.svelte';
  import RemoveItem from '../../../features/characters/sheet/RemoveItem.svelte';
  import SheetText from '../../../features/characters/sheet/SheetText.svelte';

  interface Props {
    characterId: string;
    list: string;
    /** One of them, as a label. */
    what: string;
    items: Item[];
    fields?: Snippet<[item: Item, at: (field: string) => string[]]>;
  }

  const { characterId, list, what, items, fields }: Props = $props();
</script>

<section class="stack" aria-label={list}>
  <h3 class="eyebrow">{list}</h3>
  {#each items as item (item.id)}
    <div class="card wrap" role="group" aria-label={item.name}>
      <div class="name">
        <SheetText {characterId} path={[list, item.id, 'name']} label={what} value={item.name} />
      </div>
      <RemoveItem {characterId} {list} {item} />
      {#if fields}
        <details>
          <summary>Its numbers</summary>
          <div class="wrap">{@render fields(item, (field) => [list, item.id, field])}</div>
        </details>
      {/if}
    </div>
  {/each}
  <AddItem {characterId} {list} label="A new {what.toLowerCase()}" />
</section>

<style>
  .wrap {
    align-items: end;
  }

  details {
    flex-basis: 100%;
  }

  .name {
    flex: 1 1 10rem;
  }
</style>
