<script lang="ts">
  import ConflictBoard from './conflict/ConflictBoard.svelte';
  import Rumours from './gm/Rumours.svelte';
  import { useGrin } from './table';

  const table = useGrin();
</script>

{#if table.board.conflict}<ConflictBoard conflict={table.board.conflict} />{/if}
{#if table.board.rumours.length > 0}<Rumours />{/if}
