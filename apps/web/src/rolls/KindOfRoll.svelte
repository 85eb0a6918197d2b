<script lang="ts" generics="Terms extends { kind: string }">
  import Choices from '../ui/Choices.svelte';

  interface Props {
    label: string;
    titled?: boolean;
    /** The terms that each kind starts from. */
    kinds: readonly (readonly [terms: Terms, text: string])[];
    terms: Terms;
  }

  let { label, titled = false, kinds, terms = $bindable() }: Props = $props();

  function pick(kind: string): void {
    terms = { ...(kinds.find(([one]) => one.kind === kind)?.[0] ?? terms) };
  }
</script>

<Choices
  {label}
  {titled}
  choices={kinds.map(([{ kind }, text]) => [kind, text] as const)}
  value={terms.kind}
  onchange={pick}
/>
