<script lang="ts">
  import type { TableEntry } from '@offcuff/table';
  import Verdict from './Verdict.svelte';
  import Working from './Working.svelte';
  import RollFrame from '../log/RollFrame.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'dice' }> } = $props();
</script>

<RollFrame {entry} name={entry.as?.name ?? entry.roller}>
  <p class="small muted">{entry.formula}</p>
  <div class="row">
    <div class="grow"><Working working={entry.working} /></div>
    <span class="muted">{entry.totals ? 'in all' : '='}</span>
    <strong class="serif">{entry.total}</strong>
  </div>
  <Verdict result={entry} />
</RollFrame>

<style>
  span {
    flex: none;
  }

  strong {
    flex: none;
    font-size: 1.8em;
  }
</style>
