<script lang="ts">
  import { useGrim } from '../table';
  import Camp from './Camp.svelte';
  import FatePool from './FatePool.svelte';
  import Fight from './Fight.svelte';
  import Vote from './Vote.svelte';

  const table = useGrim();
</script>

<Vote />
{#if table.board.camp}<Camp />{/if}
{#if table.board.turns}<Fight turns={table.board.turns} />{/if}
<FatePool />
