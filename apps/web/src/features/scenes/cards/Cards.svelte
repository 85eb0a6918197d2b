<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useTable } from '../../../state/context';
  import { onDemand } from '../../../ui/on-demand';

  const CardView = onDemand(() => import('./CardView.svelte'));

  /** With no scene, there are only the pinned cards. */
  const { sceneId }: { sceneId: string | undefined } = $props();
  const table = useTable();
  const cards = $derived(
    table
      .all('card')
      .filter((card) => card.pinned ?? card.sceneId === sceneId)
      .sort((left, right) => left.since - right.since),
  );
</script>

{#if cards.length > 0}
  <div>
    {#each cards as card (card.id)}<CardView {card} />{/each}
  </div>
{/if}
{#if table.seated && sceneId !== undefined}
  <button class="quiet" onclick={() => table.ui.open(import('./NewCardDialog.svelte'), { sceneId })}>
    <Plus size={17} /> Add a note, handout or clock
  </button>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);
  }

  button {
    align-self: start;
  }
</style>
