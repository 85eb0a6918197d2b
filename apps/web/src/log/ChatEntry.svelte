<script lang="ts">
  import { listed, withTotals } from '@offcuff/rules';
  import type { TableEntry } from '@offcuff/table';
  import Badge from '../dice/check/Badge.svelte';
  import Working from '../dice/Working.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import Byline from './Byline.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'chat' }> } = $props();
</script>

<div class={{ whisper: entry.to }}>
  <Byline {entry} name={entry.as?.name ?? entry.speaker}>
    {#if entry.to}<span class="small muted">whispers to {listed(entry.to.map(({ name }) => name))}</span>{/if}
  </Byline>
  <Markdown text={withTotals(entry.message, entry.rolls ?? [], ({ total }) => `**${total}**`)} />
  {#if entry.rolls}
    <div class="rolls stack tight small">
      {#each entry.rolls as { formula, working, total }, index (index)}<Working
          working={[`${formula}:`, ...working, `= ${total}`]}
        />{/each}
      <span><Badge {entry} /></span>
    </div>
  {/if}
</div>

<style>
  div {
    padding: var(--space-1) var(--space-3);
  }

  .rolls {
    padding: var(--space-1) 0 0;
    --die: 1.5rem;
  }

  .whisper {
    padding-block: var(--space-2);
    border: 1px dashed var(--edge);
    border-radius: var(--radius-l);
  }
</style>
