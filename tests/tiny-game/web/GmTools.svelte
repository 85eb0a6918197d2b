<script lang="ts">
  import { useTable } from '../../../apps/web/src/state/context';

  const table = useTable();
</script>

<button onclick={() => table.act({ type: 'candle.relight' })}>Relight</button>
