<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { useTable } from '../../state/context';

  const table = useTable();
</script>

{#each table.all('wait') as { id, seatId, waiting, cancellable } (id)}
  <div class="row small muted">
    <Hourglass size={15} />
    <p class="grow">Waiting for {table.find('seat', seatId)?.name ?? 'the GM'} {waiting}</p>
    {#if cancellable}<button class="quiet" onclick={() => table.act({ type: 'prompt.cancel', promptId: id })}>
        Withdraw
      </button>{/if}
  </div>
{/each}
