<script lang="ts">
  import { byId } from '@offcuff/rules';
  import { temperamentOf } from '@offcuff/rules/wicked-grin/temperament';
  import Menu from '../../../ui/Menu.svelte';
  import { useGrin } from '../table';

  const { characterId }: { characterId: string } = $props();
  const table = useGrin();
  const pinned = $derived(byId(table.board.temperaments, characterId));

  function pin(to: 'shown' | 'hidden' | 'removed'): Promise<void> {
    return table.act({ type: 'wicked-grin.temperament.pin', characterId, to });
  }
</script>

{#if pinned}
  {const { name, behaviour } = $derived(temperamentOf(pinned.total))}
  <div class="row small">
    <p class="grow">
      <strong>{name}{pinned.hidden ? ' (secret)' : ''}.</strong> <span class="muted">{behaviour}.</span>
    </p>
    {#if table.isGm}
      <Menu
        label="Temperament options"
        items={[
          {
            label: pinned.hidden ? 'Tell the table' : 'Keep it secret',
            run: () => pin(pinned.hidden ? 'shown' : 'hidden'),
          },
          { label: 'Unpin', run: () => pin('removed') },
        ]}
      />
    {/if}
  </div>
{/if}
