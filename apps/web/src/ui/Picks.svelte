<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { PendingValue } from './action.svelte';

  interface Props {
    label: string;
    choices: readonly (readonly [id: string, text: string])[];
    picked: string[];
    /** Use this callback instead of binding `picked`. */
    onchange?: (picked: string[]) => unknown;
  }

  let { label, choices, picked = $bindable(), onchange }: Props = $props();
  const pending = new PendingValue<string[]>();
  const shown = $derived(pending.or(picked));

  function toggle(id: string): void {
    const next = shown.includes(id) ? shown.filter((other) => other !== id) : [...shown, id];
    if (onchange) void pending.change(next, onchange);
    else picked = next;
  }
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div class="wrap tight">
    {#each choices as [id, text] (id)}
      {const on = $derived(shown.includes(id))}
      <button type="button" class="chip" aria-pressed={on} onclick={() => toggle(id)}>
        {#if on}<Check size={15} />{/if}{text}
      </button>
    {/each}
  </div>
</fieldset>
