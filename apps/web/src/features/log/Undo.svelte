<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { EntryHeader } from '@offcuff/rules';
  import { useTable } from '../../state/context';

  const { entry }: { entry: EntryHeader } = $props();
  const table = useTable();
  const allowed = $derived(
    table.isGm
      ? entry.undo !== undefined
      : entry.undo === 'edit' && entry.author?.seatId === table.you.seatId,
  );
  let busy = false;

  async function undo(): Promise<void> {
    if (busy) return;
    busy = true;
    const { refusal } = await table.send({ type: 'entry.undo', entryId: entry.id });
    busy = false;
    table.ui.problem = refusal && !refusal.inTheWay ? refusal.message : '';
    if (refusal?.inTheWay)
      await table.ui.open(import('./UndoDialog.svelte'), { entry, inTheWay: refusal.inTheWay });
  }
</script>

{#if allowed && !entry.struck && !table.isImported(entry)}
  <button class="quiet" aria-label="Undo" title="Undo" onclick={undo}>
    <Undo2 size={16} />
  </button>
{/if}
