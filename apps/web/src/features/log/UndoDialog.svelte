<script lang="ts">
  import { counted, type EntryHeader, type Obstacle } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Problem from '../../ui/Problem.svelte';
  import InTheWay from './InTheWay.svelte';
  import { Revising } from './revising.svelte';

  const { entry, inTheWay, onclose }: DialogProps & { entry: EntryHeader; inTheWay: Obstacle[] } = $props();
  const table = useTable();
  const revising = new Revising(untrack(() => inTheWay));

  async function undo(): Promise<void> {
    if (await revising.send((also) => table.send({ type: 'entry.undo', entryId: entry.id, also }))) onclose();
  }
</script>

<Dialog title="Undo this, and more?" {onclose}>
  <p class="card">{entry.text}</p>
  {#if revising.inTheWay}<InTheWay inTheWay={revising.inTheWay} />{/if}
  <Problem text={revising.problem} />
  {#if revising.inTheWay}
    <button class="primary large" onclick={undo}>
      Undo it and {counted(revising.inTheWay.length, 'later action')}
    </button>
  {/if}
  <button onclick={onclose}>Leave it</button>
</Dialog>
