<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../../state/context';

  const {
    characterId,
    list,
    item,
  }: { characterId: string; list: string | string[]; item: { id: string; name: string } } = $props();
  const table = useTable();
</script>

<button
  class="quiet"
  aria-label="Remove {item.name}"
  onclick={() => table.act({ type: 'character.remove', characterId, path: [list].flat(), itemId: item.id })}
>
  <X size={18} />
</button>
