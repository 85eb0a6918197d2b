<script lang="ts">
  import { isDown } from '@offcuff/rules/grim/sheet';
  import type { Harm } from '@offcuff/rules/grim/terms';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import { useGrim } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrim();
  let characterIds = $state<string[]>([]);
  let amount = $state(1);
  let harm = $state<Harm>('physical');
</script>

<FormDialog
  title="Deal harm"
  verb="Deal it"
  {onclose}
  send={() => table.send({ type: 'grim.harm', characterIds, amount, harm })}
>
  <Picks
    label="To"
    choices={table.playable.filter((one) => !isDown(one)).map(({ id, name }) => [id, name])}
    bind:picked={characterIds}
  />
  <Choices
    label="Of what kind"
    titled
    choices={[
      ['physical', 'Physical damage'],
      ['mental', 'Mental damage'],
      ['stress', 'Stress'],
    ]}
    bind:value={harm}
  />
  <NumberRow label="How much" bind:value={amount} min={1} />
</FormDialog>
