<script lang="ts">
  import { verdictOf } from '@offcuff/rules';
  import type { TableEntry } from '@offcuff/table';
  import Working from '../dice/Working.svelte';
  import RollFrame from './RollFrame.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'dice' }> } = $props();
</script>

<RollFrame {entry} name={entry.as?.name ?? entry.roller}>
  <p class="small muted">{entry.formula}</p>
  <div class="row">
    <div class="grow"><Working working={entry.working} /></div>
    <span class="muted">{entry.totals ? 'in all' : '='}</span>
    <strong class="serif">{entry.total}</strong>
  </div>
  {#if verdictOf(entry)}<p class={['verdict serif', entry.success ? 'good' : 'bad']}>
      {entry.success ? 'Success' : 'Failure'}
    </p>{/if}
</RollFrame>

<style>
  span {
    flex: none;
  }

  .verdict {
    text-align: end;
  }

  strong {
    flex: none;
    font-size: 1.8em;
  }
</style>
