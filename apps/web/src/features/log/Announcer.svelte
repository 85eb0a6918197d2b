<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import { useTable } from '../../state/context';

  const KEPT = 8;
  const table = useTable();
  let recent = $state.raw<EntryHeader[]>([]);

  $effect(() => table.client.on('entry', (entry) => (recent = [...recent.slice(1 - KEPT), entry])));
  $effect(() =>
    table.client.on('rewritten', (entry) => (recent = recent.filter(({ id }) => id !== entry.id))),
  );
</script>

<!-- The log itself is not a live region: it adds and drops rows as it scrolls. -->
<div class="unseen" aria-live="polite">
  {#each recent as entry (entry.id)}<p>{entry.text}</p>{/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
