<script lang="ts">
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { slotsUsed, type Item } from '@offcuff/rules/grim/sheet';
  import { statlineOf } from '@offcuff/rules/grim/statline';
  import Menu from '../../../ui/Menu.svelte';
  import type { MenuItem } from '../../../ui/menu-item';
  import { gearEffects } from '../effects';
  import { livingParty, useGrim } from '../table';

  const { character }: { character: GrimCharacter } = $props();
  const table = useGrim();
  const { id: characterId, items } = $derived(character);
  const { itemSlots } = $derived(statlineOf(character, table));
  const used = $derived(slotsUsed(character));
  const bundle = $derived(items.filter(({ bundled }) => bundled));
  const contents = $derived(bundle.map(({ name }) => name).join(', '));
  const weightless = $derived(items.filter(({ bundled, slots }) => !bundled && slots === 0));

  function uses({ id: itemId, name, kit, small, bundled, slots }: Item): (MenuItem | false)[] {
    const friends = livingParty(table).filter(({ id }) => id !== characterId);
    return [
      kit && {
        label: `Ready ${name}: 1 supply`,
        run: () => table.act({ type: 'grim.supplies.use', characterId, on: { kitId: itemId } }),
      },
      small &&
        slots > 0 && {
          label: bundled ? `Take ${name} out` : 'Put in the bundle',
          run: () => table.act({ type: 'grim.item.bundle', characterId, itemId, bundled: !bundled }),
        },
      ...(bundled ? [] : friends).map((friend) => ({
        label: `Give to ${friend.name}`,
        run: () => table.act({ type: 'grim.item.drop', characterId, itemId, toId: friend.id }),
      })),
      {
        label: `Drop ${name}`,
        danger: true,
        run: () => table.act({ type: 'grim.item.drop', characterId, itemId }),
      },
    ];
  }

  function open(): Promise<void> {
    return table.ui.open(import('./PackDialog.svelte'), { characterId });
  }
</script>

{#snippet thing(item: Item)}
  {const detail = $derived(item.uses > 0 ? `${item.uses} ready` : gearEffects(item))}
  <Menu label={`${item.name} ${detail}`.trim()} items={uses(item)}>
    <span>{item.name} <small>{detail}</small></span>
  </Menu>
{/snippet}

<div class="row">
  <h4 class={['eyebrow grow', { bad: used > itemSlots }]}>Slots {used}/{itemSlots}</h4>
  <button class="quiet" onclick={open}>Supplies and gear</button>
</div>
<ul class="plain" aria-label="Item slots">
  {#each items.filter(({ bundled, slots }) => !bundled && slots > 0) as item (item.id)}
    <li style:grid-column={item.slots > 2 ? '1 / -1' : `span ${item.slots}`}>{@render thing(item)}</li>
  {/each}
  {#if bundle.length > 0}
    <li>
      <Menu label="Bundle {contents}" items={bundle.flatMap(uses)}>
        <span>Bundle <small>{contents}</small></span>
      </Menu>
    </li>
  {/if}
  {#each { length: Math.max(0, itemSlots - used) }, index (index)}<li
      class="empty"
      aria-label="Empty slot"
    ></li>{/each}
</ul>
{#if weightless.length > 0}
  <ul class="plain" aria-label="Taking no slot">
    {#each weightless as item (item.id)}<li class="loose">{@render thing(item)}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-auto-flow: dense;
    /* Three columns, or two where a third of the panel would break a word. */
    grid-template-columns: repeat(auto-fill, minmax(clamp(30%, 4.6rem, 48%), 1fr));
    gap: var(--space-1);
  }

  li {
    display: grid;
    min-height: 2.5rem;
    border: 1px solid var(--edge);
    border-radius: 0.4rem;
    background: var(--panel);
  }

  .empty {
    border-style: dashed;
    background: none;
    opacity: 0.6;
  }

  .loose {
    border-color: transparent;
  }

  li > :global(button) {
    padding: var(--space-1) 0;
  }

  span {
    color: var(--ink);
    font-size: 0.8rem;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: 0.72rem;
    font-weight: 400;
  }
</style>
