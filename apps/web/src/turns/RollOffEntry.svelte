<script lang="ts">
  import { sum, type EntryOf, type rollOffEntry } from '@offcuff/rules';
  import Working from '../dice/Working.svelte';
  import RollFrame from '../log/RollFrame.svelte';

  const { entry }: { entry: EntryOf<typeof rollOffEntry> } = $props();
</script>

<RollFrame {entry} name="A tie, rolled off">
  {#each entry.rolls as { who, faces }, index (index)}
    <div class="row">
      <span class="grow">{who.name}</span><Working working={[{ sides: 6, faces }, `= ${sum(faces)}`]} />
    </div>
  {/each}
</RollFrame>
