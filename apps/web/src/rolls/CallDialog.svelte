<script lang="ts">
  import { isPresent, type Visibility } from '@offcuff/rules';
  import VisibilityPicker from '../dice/VisibilityPicker.svelte';
  import { useTable } from '../table/context';
  import type { DialogProps } from '../table/desk.svelte';
  import { Action } from '../ui/action.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Picks from '../ui/Picks.svelte';
  import Problem from '../ui/Problem.svelte';

  const { onclose }: DialogProps = $props();
  const table = useTable();
  const action = new Action();
  const party = table.characters.filter((one) => one.side === 'party' && isPresent(one));
  let characterIds = $state(party.map(({ id }) => id));
  let intent = $state('');
  let visibility = $state<Visibility>('public');

  async function call(): Promise<void> {
    const terms = table.game.composer.terms();
    if (await action.run(() => table.send({ type: 'roll.call', characterIds, terms, intent, visibility })))
      onclose();
  }
</script>

<Dialog title="Call for a roll" {onclose}>
  <Form onsubmit={call}>
    <Picks label="From" choices={party.map(({ id, name }) => [id, name])} bind:picked={characterIds} />
    <label class="field">
      To do what? (optional) <input bind:value={intent} placeholder="cross the rope bridge" />
    </label>
    <VisibilityPicker bind:value={visibility} roller="The roller" />
    <Problem text={action.problem} />
    <button class="primary large">Ask for the roll</button>
  </Form>
</Dialog>
