<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** Show the label above the choices. */
    titled?: boolean;
    choices: readonly (readonly [value: Value, text: string])[];
    value: Value;
    onchange?: (value: Value) => unknown;
  }

  let { label, titled = false, choices, value = $bindable(), onchange }: Props = $props();
</script>

<fieldset>
  <legend class={titled ? 'eyebrow' : 'unseen'}>{label}</legend>
  <div class="wrap tight">
    {#each choices as [choice, text] (choice)}
      <button
        type="button"
        class="chip"
        aria-pressed={choice === value}
        onclick={() => {
          value = choice;
          onchange?.(choice);
        }}
      >
        {text}
      </button>
    {/each}
  </div>
</fieldset>
