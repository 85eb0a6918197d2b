<script lang="ts">
  import { useTable } from '../../state/context';

  const table = useTable();
  const waiting = $derived(
    table.status === 'live' || table.unsent === 0
      ? []
      : table.client.unanswered().filter(({ type }) => type !== 'prompt.seen'),
  );

  function inWords({ text, formula, type }: { type: string } & Record<string, unknown>): string {
    if (type === 'chat.say') return `“${String(text)}”`;
    return type === 'dice.roll' ? `Roll ${String(formula)}` : type === 'roll.make' ? 'A roll' : 'A change';
  }
</script>

{#if waiting.length > 0}
  <section class="small muted" aria-label="Waiting to be sent">
    <p class="mixed">{waiting.length} waiting to be sent</p>
    {#each waiting.slice(-3) as command (command.id)}<p class="clip">{inWords(command)}</p>{/each}
  </section>
{/if}

<style>
  section {
    margin: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
</style>
