<script lang="ts">
  import { useTable } from '../../table/context';
  import type { DialogProps } from '../../table/desk.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import WritingFields from '../writing/WritingFields.svelte';
  import CardDetails, { type Details } from './CardDetails.svelte';

  const { cardId, onclose }: DialogProps & { cardId: string } = $props();
  const table = useTable();
  const card = $derived(table.find('card', cardId));

  function change({ clock, ...rest }: Partial<Details>): Promise<void> {
    return table.act({ type: 'card.set', cardId, ...rest, ...(clock && { clock }) });
  }
</script>

<Dialog title="Edit the {card?.kind ?? 'card'}" {onclose}>
  {#if card}
    <WritingFields
      writing={card}
      textLabel="Text"
      setPicture={(picture: string | null) => table.send({ type: 'card.set', cardId, picture })}
    />
    <CardDetails details={card} onchange={change} />
    <button class="primary large" onclick={onclose}>Done</button>
  {:else}
    <p>This card is no longer on the stage.</p>
  {/if}
</Dialog>
