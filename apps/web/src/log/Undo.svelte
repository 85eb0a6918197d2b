<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { EntryHeader } from '@offcuff/rules';
  import { useTable } from '../table/context';

  const { entry }: { entry: EntryHeader } = $props();
  const table = useTable();
  const allowed = $derived(
    table.isGm
      ? entry.undo !== undefined
      : entry.undo === 'edit' && entry.author?.seatId === table.you.seatId,
  );
</script>

{#if allowed && !entry.struck}
  <button
    class="quiet"
    aria-label="Undo"
    title="Undo"
    onclick={() => table.act({ type: 'entry.undo', entryId: entry.id })}
  >
    <Undo2 size={16} />
  </button>
{/if}
