<script lang="ts">
  import type { EntryOf, rollOffEntry } from '@offcuff/rules';
  import Die from '../dice/Die.svelte';
  import RollLine from '../log/RollLine.svelte';
  import Undo from '../log/Undo.svelte';
  import { useTable } from '../../state/context';

  const { entry }: { entry: EntryOf<typeof rollOffEntry> } = $props();
  const table = useTable();
</script>

<!-- The table rolls these, so there is no byline. -->
<RollLine {entry}>
  <div class="wrap grow" aria-hidden="true">
    <span class="muted">A tie, rolled off</span>
    {#each entry.rolls as { who, faces }, place (place)}
      <span class="row tight">
        {who.name}{#each faces as face, index (index)}<Die {face} {index} />{/each}
      </span>
    {/each}
    {#if entry.privacy}<span class="tag">Hidden</span>{/if}
  </div>
  {#if table.isGm && entry.privacy && !entry.struck}
    <button class="quiet" onclick={() => table.act({ type: 'entry.reveal', entryId: entry.id })}>
      Reveal
    </button>
  {/if}
  <Undo {entry} />
</RollLine>
