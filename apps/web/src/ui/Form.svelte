<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLFormAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLFormAttributes, 'onsubmit'> {
    onsubmit: () => unknown;
    children: Snippet;
  }

  const { onsubmit, children, class: layout = 'stack', ...attributes }: Props = $props();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<form class={layout} onsubmit={submit} {...attributes}>{@render children()}</form>
