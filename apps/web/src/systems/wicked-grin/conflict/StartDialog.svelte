<script lang="ts">
  import { isPresent } from '@offcuff/rules';
  import { isBeaten } from '@offcuff/rules/wicked-grin/sheet';
  import { untrack } from 'svelte';
  import { openFoes } from '../../../party/dialogs';
  import { useTable } from '../../../table/context';
  import type { DialogProps } from '../../../table/desk.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import { useGrin } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrin();
  const anyTable = useTable();
  const able = $derived(table.characters.filter((one) => isPresent(one) && !isBeaten(one)));
  const choices = $derived(
    able.map(({ id, name, hidden }) => [id, hidden ? `${name} (hidden)` : name] as const),
  );
  const onSide = (wanted: string): string[] =>
    untrack(() => able.filter(({ side, hidden }) => side === wanted && !hidden).map(({ id }) => id));
  let heroes = $state(onSide('party'));
  let rivals = $state(onSide('foe'));
</script>

<FormDialog
  title="Start a conflict"
  verb="Begin"
  {onclose}
  send={() => table.send({ type: 'wicked-grin.conflict.start', heroes, rivals })}
>
  <Picks
    label="One side"
    {choices}
    bind:picked={heroes}
    onchange={(picked: string[]) => (rivals = rivals.filter((id) => !picked.includes(id)))}
  />
  <Picks
    label="The other side"
    {choices}
    bind:picked={rivals}
    onchange={(picked: string[]) => (heroes = heroes.filter((id) => !picked.includes(id)))}
  />
  {#if !able.some(({ side }) => side === 'foe')}<button type="button" onclick={() => openFoes(anyTable)}>
      Add a foe first
    </button>{/if}
</FormDialog>
