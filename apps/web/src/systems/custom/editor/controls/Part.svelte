<script lang="ts">
  import type { Path } from '@offcuff/rules/custom/faults';
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { keyOf, useEditing } from '../editing.svelte';

  interface Props {
    path: Path;
    hint?: string | undefined;
    /** It is given the attributes that tie a control to its hint and its mistakes. */
    children: Snippet<[Pick<HTMLAttributes<HTMLElement>, 'aria-invalid' | 'aria-describedby'>]>;
  }

  const { path, hint, children }: Props = $props();
  const id = $props.id();
  const editing = useEditing();
  const faults = $derived(editing.faultsAt(path));
</script>

<div class="part stack tight" data-part={keyOf(path)}>
  {@render children({ 'aria-invalid': faults.length > 0, 'aria-describedby': id })}
  <div {id} class="small" hidden={faults.length === 0 && !hint}>
    {#each faults as fault, index (index)}<p class="bad">{fault}</p>{/each}
    {#if hint}<p class="muted">{hint}</p>{/if}
  </div>
</div>

<style>
  .bad {
    padding-left: var(--space-2);
    border-left: 3px solid currentcolor;
    font-weight: 500;
  }

  .part :global([aria-invalid='true'][aria-describedby]) {
    border-color: var(--bad);
  }
</style>
