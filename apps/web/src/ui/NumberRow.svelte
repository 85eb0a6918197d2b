<script lang="ts">
  import Stepper from './Stepper.svelte';

  let {
    label,
    value = $bindable(),
    ...range
  }: { label: string; value: number; min?: number; max?: number } = $props();
</script>

<div class="row">
  <span class="grow" aria-hidden="true">{label}</span><Stepper {label} bind:value {...range} />
</div>
