<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Stepper from './Stepper.svelte';

  let { label, value = $bindable(), ...stepper }: ComponentProps<typeof Stepper> = $props();
</script>

<div class="row">
  <span class="grow" aria-hidden="true">{label}</span><Stepper {label} bind:value {...stepper} />
</div>
