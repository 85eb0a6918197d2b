<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** Show the label above the choices. */
    titled?: boolean;
    choices: readonly (readonly [value: Value, text: string])[];
    value: Value;
    /** Use this callback instead of binding `value`. */
    onchange?: (value: Value) => unknown;
  }

  let { label, titled = false, choices, value = $bindable(), onchange }: Props = $props();

  function choose(choice: Value): void {
    if (onchange) onchange(choice);
    else value = choice;
  }
</script>

<fieldset>
  <legend class={titled ? 'eyebrow' : 'unseen'}>{label}</legend>
  <div class="wrap tight">
    {#each choices as [choice, text] (choice)}
      <button type="button" class="chip" aria-pressed={choice === value} onclick={() => choose(choice)}>
        {text}
      </button>
    {/each}
  </div>
</fieldset>
