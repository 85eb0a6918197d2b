<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    choices: readonly (readonly [id: string, text: string])[];
    picked: string[];
    /** Use this callback instead of binding `picked`. */
    onchange?: (picked: string[]) => unknown;
  }

  let { label, choices, picked = $bindable(), onchange }: Props = $props();

  function toggle(id: string): void {
    const next = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
    if (onchange) onchange(next);
    else picked = next;
  }
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div class="wrap tight">
    {#each choices as [id, text] (id)}
      {const on = $derived(picked.includes(id))}
      <button type="button" class="chip" aria-pressed={on} onclick={() => toggle(id)}>
        {#if on}<Check size={15} />{/if}{text}
      </button>
    {/each}
  </div>
</fieldset>
