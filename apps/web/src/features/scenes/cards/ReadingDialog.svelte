<script lang="ts">
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { readable } from '../handouts/handouts';
  import CardReading from './CardReading.svelte';

  const { cardId, onclose }: DialogProps & { cardId: string } = $props();
  const table = useTable();
</script>

<Dialog title={readable(table, cardId)?.title ?? 'Card'} wide {onclose}>
  <CardReading {cardId} ontaken={onclose} />
</Dialog>
