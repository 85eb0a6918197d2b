<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';

  const { entry }: { entry: EntryHeader } = $props();
</script>

<p class="small muted">{entry.text}</p>

<style>
  p {
    padding-inline: var(--space-3);
  }
</style>
