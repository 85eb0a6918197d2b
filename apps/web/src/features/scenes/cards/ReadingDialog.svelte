<script lang="ts">
  import Picture from '../../images/Picture.svelte';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Markdown from '../../../ui/Markdown.svelte';

  const { cardId, onclose }: DialogProps & { cardId: string } = $props();
  const table = useTable();
  const card = $derived(table.find('card', cardId));
</script>

<Dialog title={card?.title ?? 'Card'} wide {onclose}>
  {#if card}
    <div class="stack">
      <Picture imageId={card.picture} alt="A picture of {card.title}" />
      <Markdown text={card.text} />
    </div>
  {:else}
    <p>This card is no longer on the stage.</p>
  {/if}
</Dialog>

<style>
  div {
    --picture-height: none;
  }
</style>
