<script lang="ts">
  import { counted } from '@offcuff/rules';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Tick from '../../ui/Tick.svelte';
  import SeatRow from './SeatRow.svelte';

  const { onclose }: DialogProps = $props();
  const table = useTable();
</script>

<Dialog title="People" {onclose}>
  <ul class="plain stack">
    {#each table.seats as seat (seat.id)}<SeatRow {seat} />{/each}
  </ul>
  <p class="muted">
    {table.presence.spectators > 0
      ? `${counted(table.presence.spectators, 'spectator')} watching.`
      : 'Nobody is watching.'}
  </p>
  {#if table.isGm}
    <label class="check">
      <Tick
        checked={table.record.locked}
        onchange={(locked: boolean) => table.act({ type: 'table.lock', locked })}
      />
      Lock the table, so that no new player can join
    </label>
  {/if}
</Dialog>
