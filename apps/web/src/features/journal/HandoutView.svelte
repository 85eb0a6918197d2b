<script lang="ts">
  import { useTable } from '../../state/context';
  import CardReading from '../scenes/cards/CardReading.svelte';
  import { readable } from '../scenes/handouts/handouts';

  const { cardId }: { cardId: string } = $props();
  const table = useTable();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<article class="stack" tabindex="0">
  <div>
    <p class="eyebrow">A handout</p>
    <h2>{readable(table, cardId)?.title}</h2>
  </div>
  <CardReading {cardId} />
</article>

<style>
  article {
    flex: 1 1 0;
    padding: var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
  }

  h2 {
    font-size: var(--text-xl);
  }
</style>
