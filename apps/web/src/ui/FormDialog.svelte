<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import type { Snippet } from 'svelte';
  import { Action } from './action.svelte';
  import Dialog from './Dialog.svelte';
  import Form from './Form.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    title: string;
    verb: string;
    send: () => Promise<Sent>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, verb, send, onclose, children }: Props = $props();
  const action = new Action();

  async function submit(): Promise<void> {
    if (await action.run(send)) onclose();
  }
</script>

<Dialog {title} {onclose}>
  <Form onsubmit={submit}>
    {@render children()}
    <Problem text={action.problem} />
    <button class="primary large">{verb}</button>
  </Form>
</Dialog>
