<script lang="ts">
  import type { Card } from '@offcuff/table';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import WritingFields from '../writing/WritingFields.svelte';
  import CardDetails from './CardDetails.svelte';
  import type { Details } from './details';

  const { cardId, onclose }: DialogProps & { cardId: string } = $props();
  const table = useTable();
  const live = $derived(table.find('card', cardId));
  let last: Card | undefined;
  /** If the card leaves the stage, the dialog keeps its last version, so that nothing being typed is lost. */
  const card = $derived.by(() => {
    last = live ?? last;
    return last;
  });

  function change({ clock, ...rest }: Partial<Details>): Promise<void> {
    return table.act({ type: 'card.set', cardId, ...rest, ...(clock && { clock }) });
  }
</script>

<Dialog title="Edit the {card?.kind ?? 'card'}" {onclose}>
  {#if !live}<p class="mixed" role="status">This card is no longer on the stage.</p>{/if}
  {#if card}
    <WritingFields
      writing={card}
      textLabel="Text"
      setPicture={(picture: string | null) => table.send({ type: 'card.set', cardId, picture })}
    />
    <CardDetails details={card} onchange={change} />
    <button class="primary large" onclick={onclose}>Done</button>
  {/if}
</Dialog>
