<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { EntryHeader } from '@offcuff/rules';
  import Undo from './Undo.svelte';

  const { entry }: { entry: EntryHeader } = $props();
</script>

<div class="row small muted">
  {#if entry.privacy}<EyeOff
      size={14}
      role="img"
      aria-hidden="false"
      aria-label="Hidden from the table"
    />{/if}
  <p class="grow">{entry.text}</p>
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
