<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { EntryHeader } from '@offcuff/rules';
  import { useTable } from '../../state/context';
  import { hasJournal, openPage } from '../journal/open';
  import { openCard } from '../scenes/cards/open-card';
  import { readable } from '../scenes/handouts/handouts';
  import Undo from './Undo.svelte';

  const { entry }: { entry: EntryHeader & { opens?: string | undefined; page?: string | undefined } } =
    $props();
  const table = useTable();
  const title = $derived(entry.page ?? readable(table, entry.opens)?.title);
</script>

<div class="row small muted">
  {#if entry.privacy}<EyeOff
      size={14}
      role="img"
      aria-hidden="false"
      aria-label="Hidden from the table"
    />{/if}
  <p class="grow">{entry.text}</p>
  {#if title !== undefined}
    <button
      aria-label="Read {title}"
      onclick={() => (hasJournal(table) ? openPage : openCard)(table, entry.opens ?? '')}
    >
      Read
    </button>
  {/if}
  <Undo {entry} />
</div>

<style>
  div {
    padding-left: var(--space-3);
  }

  div :global(button) {
    margin-block: calc(-1 * var(--space-1));
  }
</style>
