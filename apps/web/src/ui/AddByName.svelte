<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { Action } from './action.svelte';
  import Form from './Form.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    label: string;
    verb?: string;
    add: (name: string) => Promise<Sent>;
  }

  const { label, verb = 'Add', add }: Props = $props();
  const action = new Action();
  let name = $state('');

  async function submit(): Promise<void> {
    const sent = name;
    if ((await action.run(() => add(sent))) && name === sent) name = '';
  }

  /** Sends whatever has been typed. False if it is still here, having been refused. */
  export async function finish(): Promise<boolean> {
    if (name.trim()) await submit();
    return !name.trim();
  }
</script>

<Form onsubmit={submit} class="stack tight">
  <div class="row">
    <input bind:value={name} aria-label={label} placeholder={label} autocomplete="off" />
    <button aria-label="{verb}: {label}">{verb}</button>
  </div>
  <Problem text={action.problem} />
</Form>
