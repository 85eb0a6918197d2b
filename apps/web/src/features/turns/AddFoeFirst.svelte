<script lang="ts">
  import { openFoes } from '../characters/dialogs';
  import { useTable } from '../../state/context';
  import { ableToFight } from './fight';

  const table = useTable();
</script>

{#if !ableToFight(table).some(({ side }) => side === 'foe')}
  <button type="button" onclick={() => openFoes(table)}>Add a foe first</button>
{/if}
