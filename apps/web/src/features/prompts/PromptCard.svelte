<script lang="ts">
  import type { SeenPrompt } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import { promptView } from './prompt-views';

  const { prompt }: { prompt: SeenPrompt } = $props();
  const table = useTable();
  const View = $derived(promptView(prompt, table.game));
  const someoneElse = $derived(
    prompt.seatId === table.you.seatId ? undefined : table.find('seat', prompt.seatId),
  );
</script>

<section class="card stack" data-prompt aria-label={prompt.title}>
  <header class="row">
    <div class="grow">
      <p class="eyebrow">{someoneElse ? `Answering for ${someoneElse.name}` : 'Waiting on you'}</p>
      <h2>{prompt.title}</h2>
    </div>
    {#if prompt.cancellable}
      <button class="quiet" onclick={() => table.act({ type: 'prompt.cancel', promptId: prompt.id })}>
        {table.isGm ? 'Cancel' : 'Decline'}
      </button>
    {/if}
  </header>
  <!-- An imported prompt may not be in the shape that its view expects. -->
  <svelte:boundary onerror={(error: unknown) => reportError(error)}>
    {#if View}<View {prompt} />{/if}
    {#snippet failed()}<p class="small muted">
        This question cannot be shown. The GM can cancel it.
      </p>{/snippet}
  </svelte:boundary>
</section>

<style>
  section {
    padding-inline: var(--space-4);
    border: 2px solid var(--accent);
  }

  .eyebrow {
    color: var(--accent);
  }
</style>
