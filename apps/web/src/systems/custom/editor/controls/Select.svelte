<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    choices: readonly (readonly [value: Value, text: string])[];
    value: Value;
    onchange: (value: Value) => unknown;
  }

  const { label, choices, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select {id} bind:value={() => value, (chosen) => onchange(chosen)}>
    {#if !choices.some(([one]) => one === value)}<option {value} disabled>Choose…</option>{/if}
    {#each choices as [one, text], index (index)}<option value={one}>{text}</option>{/each}
  </select>
</div>
