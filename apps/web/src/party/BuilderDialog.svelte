<script lang="ts">
  import { useTable } from '../table/context';
  import type { DialogProps } from '../table/desk.svelte';
  import { Action } from '../ui/action.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Problem from '../ui/Problem.svelte';

  const { onclose }: DialogProps = $props();
  const table = useTable();
  const { builder } = table.game;
  const action = new Action();
  let blueprint = $state({ name: '', pronouns: '', plan: builder.blank(table.options) });

  async function create(): Promise<void> {
    if (await action.run(() => table.send({ type: 'character.create', ...blueprint }))) onclose();
  }
</script>

<Dialog title="Make a character" {onclose}>
  <Form onsubmit={create}>
    <label class="field">Name <input data-first bind:value={blueprint.name} /></label>
    <label class="field">Pronouns <input bind:value={blueprint.pronouns} /></label>
    <builder.Fields bind:blueprint />
    <Problem text={action.problem} />
    <button class="primary large">Join the party</button>
  </Form>
</Dialog>
