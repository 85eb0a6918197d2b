<script lang="ts">
  import type { EntryOf } from '@offcuff/rules';
  import { fateOutcome, fateStory, type fateEntry } from '@offcuff/rules/grim/fate-pool';
  import Die from '../../../features/dice/Die.svelte';
  import NoteEntry from '../../../features/log/NoteEntry.svelte';
  import RollFrame from '../../../features/log/RollFrame.svelte';
  import OutcomeLine from '../../../features/rolls/OutcomeLine.svelte';

  const { entry }: { entry: EntryOf<typeof fateEntry> } = $props();
</script>

{#if entry.faces.length === 0}
  <NoteEntry {entry} />
{:else}
  <RollFrame {entry} name="The Fate Pool">
    <p class="small muted">{fateStory(entry)}</p>
    <div class="wrap tight">
      {#each entry.faces as face, index (index)}<Die
          {face}
          {index}
          look={face === 6 ? 'strong' : 'weak'}
        />{/each}
    </div>
    <OutcomeLine {...fateOutcome(entry)} />
    {#each entry.wear as { who, text }, index (index)}<p class="small">
        <strong>{who.name}:</strong>
        {text}
      </p>{/each}
  </RollFrame>
{/if}
