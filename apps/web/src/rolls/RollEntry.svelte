<script lang="ts">
  import type { TableEntry } from '@offcuff/table';
  import RollFrame from '../log/RollFrame.svelte';
  import { useTable } from '../table/context';

  const { entry }: { entry: Extract<TableEntry, { kind: 'roll' }> } = $props();
  const table = useTable();
</script>

<RollFrame {entry} name={entry.roll.own.who.name}>
  {#if entry.intent}<p><em>Trying to {entry.intent}</em></p>{/if}
  <table.game.Roll roll={entry.roll} />
</RollFrame>
