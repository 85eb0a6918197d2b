<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useTable } from '../../../state/context';
  import CardView from './CardView.svelte';

  const { sceneId }: { sceneId: string } = $props();
  const table = useTable();
  const cards = $derived(table.inScene('card', sceneId).sort((left, right) => left.since - right.since));
</script>

{#if cards.length > 0}
  <div>
    {#each cards as card (card.id)}<CardView {card} />{/each}
  </div>
{/if}
{#if table.seated}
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
