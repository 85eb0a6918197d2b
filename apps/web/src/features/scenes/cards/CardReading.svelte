<script lang="ts">
  import Picture from '../../images/Picture.svelte';
  import { useTable } from '../../../state/context';
  import Opened from '../../../state/Opened.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import { readable } from '../handouts/handouts';

  const { cardId, ontaken }: { cardId: string; ontaken?: () => void } = $props();
  const table = useTable();
  const card = $derived(readable(table, cardId));
</script>

<Opened id={cardId}>
  {#if card}
    <div class="stack">
      <Picture imageId={card.picture} alt="A picture of {card.title}" />
      <Markdown text={card.text} />
    </div>
    {#if table.isGm && card.type === 'card' && card.keptBy}
      <p class="wrap">
        <span class="small muted grow">Those who were given it can still read it.</span>
        <button onclick={() => table.act({ type: 'card.set', cardId, hidden: true }).then(ontaken)}>
          Take it back
        </button>
      </p>
    {/if}
  {:else}
    <p>This card has been hidden or removed, or its scene has gone by.</p>
  {/if}
</Opened>

<style>
  div {
    --picture-height: none;
  }
</style>
