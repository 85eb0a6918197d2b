<script lang="ts">
  import { statlineOf } from '@offcuff/rules/grim/statline';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import { livingParty, useGrim } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrim();
  const party = livingParty(table).filter(({ away }) => !away);
  let characterIds = $state(party.map(({ id }) => id));
  let months = $state(1);
</script>

<FormDialog
  title="Months of work"
  verb="Pay them"
  {onclose}
  send={() => table.send({ type: 'grim.work', characterIds, months })}
>
  <NumberRow label="Months" bind:value={months} min={1} max={120} />
  <Picks
    label="Who works"
    choices={party.map((one) => [one.id, `${one.name}: ${statlineOf(one, table).wage * months} gold`])}
    bind:picked={characterIds}
  />
</FormDialog>
