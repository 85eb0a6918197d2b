<script lang="ts">
  import type { DialogProps } from '../../../table/desk.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Form from '../../../ui/Form.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { useGrin } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrin();
  const action = new Action();
  const known = $derived([...new Set(table.playable.map(({ name }) => name))]);
  let picked = $state<string[]>([]);
  let typed = $state('');

  async function roll(): Promise<void> {
    const names = [...picked, ...typed.split(',').filter((name) => name.trim())];
    if (await action.run(() => table.send({ type: 'wicked-grin.rumour.start', names }))) onclose();
  }
</script>

<Dialog title="Start a rumour" {onclose}>
  <p class="muted">Each gets a secret temperament. Then you invent what would explain it.</p>
  <Form onsubmit={roll}>
    {#if known.length > 0}<Picks label="About" choices={known.map((name) => [name, name])} bind:picked />{/if}
    <label class="field">
      Anyone else, with commas between <input bind:value={typed} placeholder="the miller, the abbess" />
    </label>
    <Problem text={action.problem} />
    <button class="primary large">Roll their temperaments</button>
  </Form>
</Dialog>
