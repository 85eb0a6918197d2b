<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { untrack, type Snippet } from 'svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Picks from '../../ui/Picks.svelte';
  import AddFoeFirst from './AddFoeFirst.svelte';
  import { ableToFight, fighterChoices } from './fight';

  interface Props extends DialogProps {
    title: string;
    start: (characterIds: string[]) => Promise<Sent>;
    children: Snippet;
  }

  const { title, start, children, onclose }: Props = $props();
  const table = useTable();
  const able = $derived(ableToFight(table));
  let picked = $state(untrack(() => able.filter(({ hidden }) => !hidden).map(({ id }) => id)));
</script>

<FormDialog {title} verb="Begin" send={() => start(picked)} {onclose}>
  <Picks label="Who is in it" choices={fighterChoices(able)} bind:picked />
  <AddFoeFirst />
  {@render children()}
</FormDialog>
