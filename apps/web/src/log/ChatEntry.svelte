<script lang="ts">
  import { listed, withTotals } from '@offcuff/rules';
  import type { TableEntry } from '@offcuff/table';
  import Badge from '../dice/check/Badge.svelte';
  import Working from '../dice/Working.svelte';
  import { useTable } from '../table/context';
  import Markdown from '../ui/Markdown.svelte';
  import Menu from '../ui/Menu.svelte';
  import Byline from './Byline.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'chat' }> } = $props();
  const table = useTable();
  const { id: entryId, message, speaker, correctedBy, deletedBy } = $derived(entry);
  const changeable = $derived(
    deletedBy === undefined && !table.borrowed && table.controls({ ownerId: entry.author?.seatId ?? null }),
  );
  const changedBy = $derived(deletedBy ?? correctedBy);
</script>

<div class={['message', { whisper: entry.to }]}>
  <Byline {entry} name={entry.as?.name ?? entry.speaker}>
    {#if entry.to}<span class="small muted">whispers to {listed(entry.to.map(({ name }) => name))}</span>{/if}
  </Byline>
  <div class="body row tight">
    <div class="grow">
      {#if deletedBy === undefined}<Markdown
          text={withTotals(message, entry.rolls ?? [], ({ total }) => `**${total}**`)}
        />{/if}
      {#if changedBy !== undefined}
        <em class="small muted">
          {deletedBy === undefined ? 'Corrected' : 'Deleted'}{changedBy === speaker ? '' : ` by ${changedBy}`}
        </em>
      {/if}
    </div>
    {#if changeable}
      <Menu
        label="Options for this message"
        items={[
          {
            label: 'Correct',
            run: () => table.desk.open(import('./CorrectChatDialog.svelte'), { entryId, message }),
          },
          { label: 'Delete for good', danger: true, run: () => table.act({ type: 'chat.delete', entryId }) },
        ]}
      />
    {/if}
  </div>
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
  .message {
    padding: var(--space-1) var(--space-3);
  }

  .body {
    align-items: start;
  }

  .body > :global(button) {
    margin: calc((1.42em - var(--target)) / 2) calc(-1 * var(--space-3)) calc((1.42em - var(--target)) / 2) 0;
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
