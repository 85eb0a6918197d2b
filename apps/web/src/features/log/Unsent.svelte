<script lang="ts">
  import { isDiceFree } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import Entry from './Entry.svelte';

  const table = useTable();
  const waiting = $derived(
    table.status === 'live' || table.unsent === 0
      ? []
      : table.client.unanswered().filter(({ type }) => type !== 'prompt.seen'),
  );

  /** Only what may draw dice is listed, since an edit or a message is already on the screen. */
  const listed = $derived(waiting.filter((command) => !isDiceFree(command, undefined)));

  function inWords({ text, formula, type }: { type: string } & Record<string, unknown>): string {
    if (type === 'chat.say') return `“${String(text)}”`;
    return type === 'dice.roll' ? `Roll ${String(formula)}` : type === 'roll.make' ? 'A roll' : 'A change';
  }
</script>

{#if table.unsavedLines.length > 0}
  <div class="lines muted" inert>
    {#each table.unsavedLines as entry (entry.id)}<div class="line"><Entry {entry} /></div>{/each}
  </div>
{/if}
{#if waiting.length > 0}
  <section class="small muted" aria-label="Waiting to be sent">
    <p class="mixed">{waiting.length} waiting to be sent</p>
    {#each listed.slice(-3) as command (command.id)}<p class="clip">{inWords(command)}</p>{/each}
  </section>
{/if}

<style>
  /* They stand where the log will put them, so that nothing moves when it does. */
  .lines {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: end;
    max-height: 25dvh;
    overflow: hidden;
  }

  .line {
    padding: var(--space-1) var(--space-3);
  }

  section {
    margin: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
</style>
