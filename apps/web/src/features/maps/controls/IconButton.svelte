<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    Icon: Component<{ size: number }>;
  }

  const { label, Icon, ...attributes }: Props = $props();
</script>

<button type="button" class="quiet" aria-label={label} title={label} {...attributes}>
  <Icon size={19} />
</button>

<style>
  button {
    padding: 0;
  }
</style>
