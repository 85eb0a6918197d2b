<script lang="ts">
  import { clamp, LIMITS } from '@offcuff/rules';
  import type { Path } from '@offcuff/rules/custom/faults';
  import { withPart } from '../draft';
  import { useEditing } from '../editing.svelte';
  import Part from './Part.svelte';

  const { number: MOST } = LIMITS.definition;
  const { path, label, placeholder }: { path: Path; label: string; placeholder?: string } = $props();
  const editing = useEditing();
  const held = $derived(editing.at(path));
  const value = $derived(typeof held === 'number' ? String(held) : '');

  function take({ valueAsNumber: typed }: HTMLInputElement): void {
    const whole = Number.isNaN(typed) ? undefined : clamp(Math.round(typed), -MOST, MOST);
    if (String(whole ?? '') !== value) editing.type(path, (draft) => withPart(draft, path, whole));
  }
</script>

<Part {path}>
  {#snippet children(described)}
    <label class="field">
      {label}
      <input
        type="number"
        min={-MOST}
        max={MOST}
        {value}
        {placeholder}
        oninput={({ currentTarget }) => currentTarget.validity.valid && take(currentTarget)}
        onchange={({ currentTarget }) => {
          take(currentTarget);
          currentTarget.value = value;
        }}
        aria-invalid={described['aria-invalid']}
        aria-describedby={described['aria-describedby']}
      />
    </label>
  {/snippet}
</Part>
