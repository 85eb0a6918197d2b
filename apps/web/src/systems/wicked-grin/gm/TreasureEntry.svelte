<script lang="ts">
  import { counted, figure, type EntryOf } from '@offcuff/rules';
  import type { treasureEntry } from '@offcuff/rules/wicked-grin/treasure';
  import Die from '../../../features/dice/Die.svelte';
  import RollFrame from '../../../features/log/RollFrame.svelte';
  import OutcomeLine from '../../../features/rolls/OutcomeLine.svelte';

  const { entry }: { entry: EntryOf<typeof treasureEntry> } = $props();
</script>

<RollFrame {entry} name="{entry.from.name}’s treasure">
  <div class="wrap tight">
    {#each entry.faces.slice(0, 60) as face, index (index)}<Die
        {face}
        {index}
        look={face === 6 ? 'strong' : 'weak'}
      />{/each}
  </div>
  <OutcomeLine
    title="{figure(entry.coin)} coin"
    detail="and {entry.items > 0 ? counted(entry.items, 'unique or magical item') : 'no item'}"
    tone="mixed"
  />
  <p class="small muted">Each die of its traits is worth 10 coin, and each 6 an item.</p>
</RollFrame>

<style>
  div {
    --die: 1.6rem;
  }
</style>
