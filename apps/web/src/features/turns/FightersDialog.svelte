<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { untrack, type Snippet } from 'svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Picks from '../../ui/Picks.svelte';
  import AddFoeFirst from './AddFoeFirst.svelte';
  import { ableToFight, fighterChoices } from './fight';
  import { likelyFighters } from './likely-fighters';
  import RevealFoes from './RevealFoes.svelte';

  interface Props extends DialogProps {
    title: string;
    start: (characterIds: string[], reveal: boolean) => Promise<Sent>;
    /** The game's own fields. It is given who has been picked, in order. */
    children: Snippet<[characterIds: string[]]>;
  }

  const { title, start, children, onclose }: Props = $props();
  const table = useTable();
  const able = $derived(ableToFight(table));
  let picked = $state(untrack(() => likelyFighters(table).map(({ id }) => id)));
  let reveal = $state(true);
</script>

<FormDialog {title} verb="Begin" send={() => start(picked, reveal)} {onclose}>
  <Picks label="Who is in it" choices={fighterChoices(able)} bind:picked />
  <RevealFoes fighterIds={picked} bind:reveal />
  <AddFoeFirst />
  {@render children(picked)}
</FormDialog>
