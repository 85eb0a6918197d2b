<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { isPresent } from '@offcuff/rules';
  import { untrack, type Snippet } from 'svelte';
  import { openFoes } from '../party/dialogs';
  import { useTable } from '../table/context';
  import type { DialogProps } from '../table/desk.svelte';
  import { Action } from '../ui/action.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Picks from '../ui/Picks.svelte';
  import Problem from '../ui/Problem.svelte';

  interface Props extends DialogProps {
    title: string;
    start: (characterIds: string[]) => Promise<Sent>;
    children: Snippet;
  }

  const { title, start, children, onclose }: Props = $props();
  const table = useTable();
  const action = new Action();
  const able = $derived(table.characters.filter((one) => isPresent(one) && !table.game.isDown(one)));
  let picked = $state(untrack(() => able.filter(({ hidden }) => !hidden).map(({ id }) => id)));

  async function begin(): Promise<void> {
    if (await action.run(() => start(picked))) onclose();
  }
</script>

<Dialog {title} {onclose}>
  <Form onsubmit={begin}>
    <Picks
      label="Who is in it"
      choices={able.map(({ id, name, hidden }) => [id, hidden ? `${name} (hidden)` : name])}
      bind:picked
    />
    {#if !able.some(({ side }) => side === 'foe')}<button type="button" onclick={() => openFoes(table)}>
        Add a foe first
      </button>{/if}
    {@render children()}
    <Problem text={action.problem} />
    <button class="primary large">Begin</button>
  </Form>
</Dialog>
