<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import Undo from '../log/Undo.svelte';

  const { entry }: { entry: EntryHeader } = $props();
</script>

<div class="row">
  <p class="serif">{entry.text}</p>
  <Undo {entry} />
</div>

<style>
  div {
    padding-block: var(--space-2);
    color: var(--accent);
  }

  div::before,
  div::after {
    flex: 1;
    border-top: 1px solid var(--edge);
    content: '';
  }
</style>
