<script lang="ts" generics="Terms extends { kind: string }">
  import { useTable } from '../../state/context';
  import Choices from '../../ui/Choices.svelte';
  import { keepTerms } from './composition';

  interface Props {
    label: string;
    titled?: boolean;
    /** The terms that each kind starts from. */
    kinds: readonly (readonly [terms: Terms, text: string])[];
    terms: Terms;
  }

  let { label, titled = false, kinds, terms = $bindable() }: Props = $props();

  const { composer } = useTable().game;
  /** This keeps every field set so far, so that switching through a kind of roll that lacks one does not lose it. */
  let set = {};

  function pick(kind: string): void {
    const [fresh] = kinds.find(([one]) => one.kind === kind) ?? [];
    if (!fresh || kind === terms.kind) return;
    set = { ...set, ...terms };
    terms = keepTerms(composer, fresh, set);
  }
</script>

<Choices
  {label}
  {titled}
  choices={kinds.map(([{ kind }, text]) => [kind, text] as const)}
  value={terms.kind}
  onchange={pick}
/>
