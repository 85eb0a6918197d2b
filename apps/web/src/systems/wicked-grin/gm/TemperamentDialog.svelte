<script lang="ts">
  import type { DialogProps } from '../../../table/desk.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Form from '../../../ui/Form.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { useGrin } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrin();
  const action = new Action();
  const creatures = $derived(table.playable.filter(({ ownerId }) => ownerId === null));
  let characterId = $state<string>();
  let name = $state('');
  let hidden = $state(true);

  async function roll(): Promise<void> {
    if (
      await action.run(() => table.send({ type: 'wicked-grin.temperament.roll', characterId, name, hidden }))
    )
      onclose();
  }
</script>

<Dialog title="Roll a temperament" {onclose}>
  <p class="muted">Two dice say how a creature takes to the party. A foe’s result is pinned on it.</p>
  <Form onsubmit={roll}>
    <Choices
      label="Whose"
      titled
      choices={[[undefined, 'Someone new'], ...creatures.map((one) => [one.id, one.name] as const)]}
      bind:value={characterId}
    />
    {#if characterId === undefined}<label class="field">
        Who is it? (optional) <input bind:value={name} placeholder="the ferryman" />
      </label>{/if}
    <label class="check"><input type="checkbox" bind:checked={hidden} /> Keep it secret</label>
    <Problem text={action.problem} />
    <button class="primary large">Roll 2d6</button>
  </Form>
</Dialog>
