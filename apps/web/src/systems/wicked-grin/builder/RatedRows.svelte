<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { CREATION_CAP } from '@offcuff/rules/wicked-grin/creation';
  import Stepper from '../../../ui/Stepper.svelte';

  interface Props {
    rows: { name: string; rating: number }[];
    what: string;
    examples: string[];
  }

  let { rows = $bindable(), what, examples }: Props = $props();
</script>

{#each rows as row, index (row)}
  {const label = $derived(`${what} ${index + 1}`)}
  <div class="row tight">
    <input
      aria-label={label}
      placeholder={examples[index % examples.length]}
      bind:value={row.name}
      autocomplete="off"
    />
    <Stepper
      label="Dice for {label.toLowerCase()}"
      bind:value={row.rating}
      min={1}
      max={Math.max(CREATION_CAP, row.rating)}
    />
    <button
      type="button"
      class="quiet"
      aria-label="Remove {label.toLowerCase()}"
      onclick={() => rows.splice(index, 1)}
    >
      <X size={18} />
    </button>
  </div>
{/each}
<div>
  <button type="button" class="quiet" onclick={() => rows.push({ name: '', rating: 1 })}>
    + Add a {what.toLowerCase()}
  </button>
</div>
