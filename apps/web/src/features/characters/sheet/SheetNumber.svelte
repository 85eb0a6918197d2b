<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useTable } from '../../../state/context';
  import Problem from '../../../ui/Problem.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  interface Props {
    characterId: string;
    path: string[];
    /** Shown above it. */
    title: string;
    /** Screen readers say this when the title alone would be ambiguous. */
    label?: string;
    value: number;
    min?: number;
    max?: number;
  }

  const { characterId, path, title, label = title, value, ...range }: Props = $props();
  const table = useTable();
  let problem = $state('');
  let closed = false;
  onDestroy(() => (closed = true));

  async function set(next: number): Promise<void> {
    problem =
      (await table.send({ type: 'character.set', characterId, path, value: next })).refusal?.message ?? '';
    if (closed && problem) table.ui.problem = problem;
  }
</script>

<div class="field">
  <span aria-hidden="true">{title}</span>
  <Stepper {label} {value} {...range} onchange={set} />
</div>
<Problem text={problem} />

<style>
  div {
    align-items: start;
  }
</style>
