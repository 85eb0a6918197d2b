<script lang="ts">
  import { listed } from '@offcuff/rules';
  import FightersDialog from '../../../features/turns/FightersDialog.svelte';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { useCustom } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useCustom();
</script>

<FightersDialog
  title="Start a fight"
  {onclose}
  start={(characterIds: string[], reveal: boolean) =>
    table.send({ type: 'custom.fight.start', characterIds, reveal })}
>
  {#snippet children(characterIds: string[])}
    {const names = $derived(characterIds.flatMap((id) => table.character(id)?.name ?? []))}
    <p class="small muted">
      {#if table.options.initiative !== undefined}
        Everyone rolls for initiative, and the highest goes first.
      {:else if names.length > 0}
        Turns go in the order picked: {listed(names)}. You can move anyone once it has begun.
      {/if}
    </p>
  {/snippet}
</FightersDialog>
