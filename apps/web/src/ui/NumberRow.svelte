<script lang="ts">
  import Stepper from './Stepper.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    onchange?: (value: number) => unknown;
  }

  let { label, value = $bindable(), ...stepper }: Props = $props();
</script>

<div class="row">
  <span class="grow" aria-hidden="true">{label}</span><Stepper {label} bind:value {...stepper} />
</div>
