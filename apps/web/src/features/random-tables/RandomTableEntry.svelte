<script lang="ts">
  import type { TableEntry } from '@offcuff/table';
  import RollFrame from '../log/RollFrame.svelte';
  import RandomResult from './RandomResult.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'random-table' }> } = $props();
</script>

<RollFrame {entry} name={entry.roller}>
  <p class="small muted">{entry.name} · {entry.dice}</p>
  <RandomResult {entry} />
</RollFrame>
