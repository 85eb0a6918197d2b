<script lang="ts">
  import { listed } from '@offcuff/rules';
  import type { TableEntry } from '@offcuff/table';
  import Markdown from '../ui/Markdown.svelte';
  import Byline from './Byline.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'chat' }> } = $props();
</script>

<div class={{ whisper: entry.to }}>
  <Byline {entry} name={entry.as?.name ?? entry.speaker}>
    {#if entry.to}<span class="small muted">whispers to {listed(entry.to.map(({ name }) => name))}</span>{/if}
  </Byline>
  <Markdown text={entry.message} />
</div>

<style>
  div {
    padding: var(--space-1) var(--space-3);
  }

  .whisper {
    padding-block: var(--space-2);
    border: 1px dashed var(--edge);
    border-radius: var(--radius-l);
  }
</style>
