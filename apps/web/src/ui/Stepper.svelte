<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { clamp } from '@offcuff/rules';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    /** Use this callback instead of binding `value`. */
    onchange?: (value: number) => unknown;
  }

  let { label, value = $bindable(), min = 0, max = 99, onchange }: Props = $props();

  function set(wanted: number): void {
    const next = Number.isFinite(wanted) ? clamp(Math.round(wanted), min, max) : value;
    if (next === value) return;
    if (onchange) onchange(next);
    else value = next;
  }
</script>

<span class="stepper" data-repeats>
  <button
    type="button"
    class="quiet"
    aria-label="{label}: one less"
    tabindex="-1"
    disabled={value <= min}
    onclick={() => set(value - 1)}
  >
    <Minus size={16} />
  </button>
  <input
    class={{ long: max > 999 }}
    type="number"
    aria-label={label}
    {value}
    {min}
    {max}
    oninput={({ currentTarget: { valueAsNumber, validity } }) => {
      // A form that reshapes itself on this value must do so now, not under the click that leaves the field.
      if (!onchange && validity.valid) set(valueAsNumber);
    }}
    onchange={({ currentTarget }) => {
      set(currentTarget.valueAsNumber);
      currentTarget.value = String(value);
    }}
  />
  <button
    type="button"
    class="quiet"
    aria-label="{label}: one more"
    tabindex="-1"
    disabled={value >= max}
    onclick={() => set(value + 1)}
  >
    <Plus size={16} />
  </button>
</span>

<style>
  .stepper {
    display: inline-flex;
    flex: none;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  .stepper input[type='number'] {
    width: 2.2rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  .stepper input.long[type='number'] {
    width: 4rem;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
